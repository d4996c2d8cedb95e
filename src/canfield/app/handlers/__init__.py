"""One function for each intent. It takes the controller, and then the intent's fields."""
