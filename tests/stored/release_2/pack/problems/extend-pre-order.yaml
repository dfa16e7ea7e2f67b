version: 2
id: extend-pre-order
task: extend
difficulty: easy
existing: ../api.json
held_out: [GET /pre-orders, POST /pre-orders, 'GET /pre-orders/{preOrderId}', 'POST
    /pre-orders/{preOrderId}:cancel']
brief: The API of Bookshop is live, and its clients ask for more. {model}
resources: [pre order]
constraints:
- says: Clients need to browse the pre orders.
  needs:
  - {do: list, to: pre order}
- says: Clients need to add a pre order.
  needs:
  - {do: create, to: pre order}
- says: Clients need to look at a pre order.
  needs:
  - {do: read, to: pre order}
- says: Clients need to cancel a pre order.
  needs:
  - do: action
    to: pre order
    verbs: [cancel]
