"""The published page: writing the site (`site`, `bundle`), and the front end that runs in it (`tab`, `blocks`)."""
