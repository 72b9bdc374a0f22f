"""The rules that a term adds to the Sandbox: aims, building, negotiation and envoys."""
