"""What a puzzle is, the solver that proves one, and a learner's attempts at one."""
