"""What views draw with and read input from. Knows no browser."""
