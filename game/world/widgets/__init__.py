"""Parts of the page that the main screen, the terms and What if all use."""
