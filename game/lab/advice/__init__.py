"""Works out which slip lies behind a bot's error, and on which line. Wrong advice is worse than none."""
