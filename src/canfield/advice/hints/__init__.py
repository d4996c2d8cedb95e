"""The hint: planner.py chooses the moves, reasons.py explains them, and coach.py joins the two."""
