version: 3
id: food
level: 6
brief: |
  We run a food-delivery marketplace.

  {model}

  {roles}
model:
  customer:
    fields:
      name: required
      phone number: label personal
  restaurant:
    fields:
      name: required
      cuisine: thai|pizza|burger, required
      rating: number, server
  dish:
    fields:
      restaurant: link, required
      name: required
      price: money, required
      photo: binary, bulky
  order:
    permanent: true
    fields:
      customer: link, server
      restaurant: link, required
      delivery address: required
      order number: unique, server
      total: money, server
    transitions:
      accept: placed -> accepted
      pick up: accepted -> picked_up
      deliver: picked_up -> delivered
      cancel: placed|accepted -> cancelled, needs a reason
  order line:
    fields:
      order: link, required
      dish: link, required
      quantity: integer, required
roles:
  customer:
    rules:
      reads order if customer_id == me; reads order line via order: Customers see only their own orders.
      never writes order.accept, order.pick up, order.deliver:
  restaurant:
    rules:
      reads order if restaurant_id == me; reads order line via order: Restaurants see only the orders placed with them.
      never reads personal:
  courier:
    rules: [never reads order.total]
  support:
journeys:
  - says: A customer browses restaurants by cuisine, seeing name and rating, picks one and sees its dishes with name and price.
    by: customer
    about: restaurant
    steps:
      - list; shows name, rating; filters cuisine
      - list dishes; shows name, price; when few
  - says: >-
      From a restaurant's page, which lists its dishes, a customer places an order with a delivery address and
      its order lines (dish and quantity), and sees the order number and total at once.
    by: customer
    about: restaurant
    holds: id
    steps:
      - list dishes; shows id; when few
      - create orders; sets delivery address; with order lines (dish, quantity); shows order number, total; when at_once
  - says: A customer scrolls a feed of their own orders, with status, total and the restaurant's name, picks one and cancels it with a reason.
    by: customer
    about: order
    steps:
      - list; shows status, total, restaurant.name; when feed
      - action cancel
  - says: A restaurant lists its orders by status, with the order number, picks one, sees its order lines with quantity and dish name, and accepts the order.
    by: restaurant
    about: order
    steps:
      - list; shows order number; filters status
      - list order lines; shows quantity, dish.name; when few
      - action accept
  - says: A restaurant holds the id of one of its own dishes and uploads a new photo for it.
    by: restaurant
    about: dish
    holds: id
    steps:
      - update; sets photo; where restaurant_id == me
  - says: A courier gets a push with an order's id, sees the delivery address and the customer's phone number, picks it up and later delivers it.
    by: courier
    about: order
    holds: id
    steps:
      - read; shows delivery address, customer.phone number
      - action pick up
      - action deliver
  - says: Support types an order number, sees status, total and the customer's name, and cancels the order with a reason.
    by: support
    about: order
    holds: order number
    steps:
      - read; shows status, total, customer.name
      - action cancel
