"""What every game shares: the game protocol, links, tokens and the random stream."""
