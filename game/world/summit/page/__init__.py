"""The screens of a Summit."""
