version: 1
id: bookmark_manager
difficulty: easy
brief: >-
  Our browser extension lets a reader keep web pages for later, and it needs an API to store them.
  A bookmark holds a URL, a title, an optional description and any number of tags, which are plain
  words that the reader types in.
resources:
  bookmark:
    also: [link, saved page, favorite]
    fields:
      URL: {type: string, also: [link, address, href, uri]}
      title: {type: string, also: [name]}
      description: {type: string, also: [note, summary, details], optional: true}
      tags: {type: array, also: [labels, keywords, tag names], optional: true}
constraints:
  - says: One click on the toolbar saves a new bookmark.
    needs: [{do: create, to: bookmark, verbs: [save]}]
  - says: The side panel lists the bookmarks, and can filter them by their tags.
    needs: [{do: list, to: bookmark, filters: [tags]}]
  - says: Readers who remember only a word or two can search their bookmarks by free text.
    needs: [{do: search, to: bookmark}]
  - says: A single bookmark can be fetched to show its details.
    needs: [{do: read, to: bookmark}]
  - says: Readers can edit a bookmark, and delete one that they are finished with.
    needs: [{do: update, to: bookmark}, {do: delete, to: bookmark}]
