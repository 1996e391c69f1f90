title: A new lesson
id: LESSON_ID  # work is filed under it: keep it, but give a copy of the lesson another
steps:
  - title: A page to read
    text: |
      Tell your students what this lesson is about.
    id: page  # this step's name in reports
