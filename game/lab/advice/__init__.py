"""Works out which slip (a beginner's mistake) caused a bot's error, and on which line.

Where it is unsure it returns an empty `Slip`, because wrong advice is worse than none.
"""
