version: 1
id: notes_app
difficulty: easy
brief: >-
  We want a plain notebook that looks the same on a phone and a laptop. A note has a title and its
  content, both written by the user. The clocks on those devices can't be trusted, so the server
  alone stamps each note with when it was created and when it was last updated.
resources:
  note:
    also: [memo, entry]
    fields:
      title: {type: string, also: [name, heading, subject]}
      content: {type: string, also: [body, text]}
    server_fields:
      created: {type: datetime, also: [creation time, creation date, create time, created on]}
      updated:
        type: datetime
        also: [last updated, modified, last modified, update time, edited]
constraints:
  - says: The app starts on a list of the notes, from which any one note can be opened.
    needs: [{do: list, to: note}, {do: read, to: note}]
  - says: Users can write a new note at any moment.
    needs: [{do: create, to: note}]
  - says: They can come back to a note and change its title or its content.
    needs: [{do: update, to: note, takes: [title, content]}]
  - says: Swiping a note away deletes it for good.
    needs: [{do: delete, to: note}]
