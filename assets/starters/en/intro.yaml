# A lesson for fewest. After a # comes a note to yourself: students never see it.
# Indent with spaces, never tabs, and keep things that belong together lined up.
# Each "- " under steps begins a step, and its text goes on indented lines below "text: |".
# If a title or a hint has ": " or " #" in it, put all of it in "quotes".
