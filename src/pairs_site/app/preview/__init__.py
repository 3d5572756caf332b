"""The app behind `serve --reload`: the site, a script that refreshes the browser, and the owner's mistakes.

Nothing else imports this package, so none of it reaches an ordinary service or an export.
"""
