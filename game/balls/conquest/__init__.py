"""Conquest: a seeded run of battles on the World Tour's maps, with rewards that last."""
