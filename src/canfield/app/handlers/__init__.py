"""One function for each intent. It takes the controller and the intent, and returns the reply."""
