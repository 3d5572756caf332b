"""View models that several features use. Templates call each module as `views.NAME`."""
