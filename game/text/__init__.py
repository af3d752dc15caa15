"""Pages, menus, names and the sentences of events. It knows no activity."""
