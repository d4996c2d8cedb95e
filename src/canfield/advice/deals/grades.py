"""The grades of a deal that can be won."""

EASY, MEDIUM, HARD, EXPERT = GRADES = ("easy", "medium", "hard", "expert")
