def measure(b, u):
    return []
