"""Terms: the modes in which the player leads one nation toward aims. They are Mandates and scenarios."""
