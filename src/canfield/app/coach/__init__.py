"""What is asked of the workers, and what is on show: a hint, a review or the lesson."""
