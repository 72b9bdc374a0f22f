"""The lab's sentences that the page and the command share."""
