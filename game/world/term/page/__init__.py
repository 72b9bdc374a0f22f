"""The screens, panels and dialogs that only a term has."""
