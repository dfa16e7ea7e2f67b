"""Problems of journeys as people write them: the file format, and what is built from it.

Written problems and worlds share the entries for a data model, roles and steps.
"""
