"""What builds, serves and measures the site. None of it is shipped."""
