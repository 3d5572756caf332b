"""What can be on the cards: sides, themes, and a teacher's deck with its link."""
