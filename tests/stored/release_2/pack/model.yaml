version: 2
resources:
  book:
    fields:
      title: string
      genre:
        type: string
        choices: [fiction, history, science]
      page count: integer
      release date: date
  pre order:
    fields:
      book id: string
      quantity: integer
      gift note: {type: string, optional: true}
    server_fields:
      status:
        type: string
        choices: [placed, cancelled]
      placed at: datetime
