"""The rules of a Summit, where they differ from the Sandbox."""
