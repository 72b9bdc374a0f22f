"""The rules that every mode shares. By themselves they are the Sandbox; `term` adds to them."""
