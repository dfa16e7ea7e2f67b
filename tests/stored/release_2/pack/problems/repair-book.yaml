version: 2
id: repair-book
task: repair
difficulty: easy
brief: This draft for a part of the API of Bookshop has faults. Mend it. {model}
resources: [book]
constraints:
- says: Clients need to browse the books. They narrow the list by genre.
  needs:
  - do: list
    to: book
    filters: [genre]
- says: Clients need to add a book.
  needs:
  - {do: create, to: book}
- says: Clients need to look at a book.
  needs:
  - {do: read, to: book}
- says: Clients need to edit a book.
  needs:
  - {do: update, to: book}
- says: Clients need to remove a book.
  needs:
  - {do: delete, to: book}
