"""Event mode: a full-screen kiosk window built from the main window's session and widgets."""
