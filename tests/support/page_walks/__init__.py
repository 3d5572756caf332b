"""Random walks through real pages. Start reading at `walk`, which has the steps."""
