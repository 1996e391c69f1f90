//! The face that runs in the teacher's page.
