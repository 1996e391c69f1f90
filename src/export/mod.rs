//! A course as one page.
