"""What can be on the cards: sides, themes, a teacher's deck and its link, word lists, and sheets to print."""
