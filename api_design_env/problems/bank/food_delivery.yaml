version: 3
world: food_delivery
revision: 1
split: train
brief:
  - "Forkline brings dinner from local kitchens to people's doors. These notes are from a week of shadowing the people who use it."
  - "We're Forkline, the takeaway app. Product followed everyone through a Friday night and wrote down what they were trying to do."
model:
  customer:
    fields:
      name: required
      email: required, unique, label contact
      phone: label contact
      marketing consent: boolean
      fraud score: integer, server, label risk
  address:
    fields:
      customer: link, required
      street: required
      postcode: required
      door instructions: string
  restaurant:
    fields:
      name: required
      cuisine: thai|pizza|burger|indian|sushi, required
      rating: number, server
      open: boolean
      short code: unique, server
      commission rate: number, label commercial
  manager:
    fields:
      restaurant: link, required
      name: required
  dish:
    fields:
      restaurant: link, required
      name: required
      price: money, required
      allergens: array
      sold out: boolean
      photo: binary, bulky
      ingredient cost: money, label commercial
  courier:
    fields:
      name: required
      phone: label contact
      vehicle: bicycle|scooter|car
      badge number: unique, server
  order:
    permanent: true
    also: takeaway
    fields:
      customer: link, required
      restaurant: link, required
      address: link, required
      courier: link
      order number: unique, server
      handover code: unique, server, secret
      total: money, server
      placed time: datetime, server
      kitchen note: string
      platform fee: money, server, label commercial
    transitions:
      accept: placed -> cooking
      finish: cooking -> ready
      collect: ready -> collected
      deliver: collected -> delivered
      cancel: placed|cooking -> cancelled
  order line:
    also: line
    fields:
      order: link, required
      dish: link, required
      quantity: integer, required
  tip:
    fields:
      order: link, required
      amount: money, required
  review:
    fields:
      order: link, required
      stars: integer, required
      comment: string
      reply: string
    transitions:
      hide: visible -> hidden
  complaint:
    fields:
      order: link, required
      topic: late|missing|cold|other, required
      details: required
      handler: link to agent
      internal note: label risk
    transitions:
      resolve: open -> resolved
  refund:
    permanent: true
    fields:
      complaint: link, required
      amount: money, required
      bank reference: unique, server
  agent:
    fields:
      name: required
      language: english|polish|urdu
  voucher:
    fields:
      code: required, unique
      value: money, required
      expiry date: date
      campaign: string
  statement:
    fields:
      restaurant: link, required
      month: date, required
      net payout: money, server
      spreadsheet: binary, server, bulky
  onboarding case:
    fields:
      business name: required
      hygiene certificate: binary, bulky
    transitions:
      approve: waiting -> approved
      decline: waiting -> declined, needs a reason
roles:
  guest:
    anonymous: true
    rules:
      never reads order, order line, tip, complaint, refund, statement: "Without a login there are no orders, lines, tips, complaints, refunds or statements."
      never reads customer, address, courier, agent, manager: "Customers, addresses, couriers, agents and managers aren't on show."
      never reads commercial: "Nothing marked commercial is for the public."
  customer:
    rules:
      reads customer if id == me; reads address if customer_id == me: "A customer's profile and addresses are theirs alone."
      reads order if customer_id == me; reads order line, tip, complaint via order: "People only ever get at their own orders, and the lines, tips and complaints on those."
      writes review if order.customer_id == me: "Anyone may read a review, but only whoever ordered can write or remove it."
      never reads commercial, risk: "Commercial and risk fields stay inside the company."
      never reads courier.phone: "They don't get a courier's phone."
      never writes order.accept, order.finish, order.collect, order.deliver, order.courier: "Accepting, finishing, collecting and delivering an order are for others, and so is choosing its courier."
  manager:
    says: "Runs one restaurant's kitchen tablet."
    rules:
      reads order, statement if restaurant_id == me.restaurant_id; reads order line, review via order: "Orders, their lines and reviews, and statements are visible only if they are that restaurant's."
      writes restaurant if id == me.restaurant_id; writes dish if restaurant_id == me.restaurant_id: "They can look at the competition, but change only their own restaurant and its dishes."
      reads dish.ingredient cost if restaurant_id == me.restaurant_id; reads restaurant.commission rate if id == me.restaurant_id: "A rival's ingredient costs and commission rate are off limits."
      never reads contact, risk: "Kitchens don't get contact or risk fields; they were poaching regulars."
      never reads address: "Addresses are closed to them."
      never writes restaurant.commission rate: "The commission rate isn't theirs to set."
  courier:
    rules:
      reads order if courier_id == me; reads order line, tip via order: "A rider sees an order, its lines and its tips only once it's assigned to them."
      reads courier if id == me: "Other couriers are none of their business."
      reads address if orders.courier_id == me: "An address opens up only if one of their jobs goes there."
      never reads commercial, risk, order.total, customer.email: "We keep an order's total, a customer's email and anything commercial or risk off the handset."
  agent:
    says: "Our support desk."
    rules:
      never reads commercial: "Commercial fields are above their pay grade."
  dispatcher:
    rules:
      never reads risk, customer.email: "Dispatch has no use for risk fields or a customer's email, and doesn't get them."
  marketer:
    rules:
      never reads contact, risk: "Marketing is kept away from contact and risk fields."
journeys:
  - by: guest
    about: restaurant
    steps:
      - list; shows name, rating; filters cuisine; search; sort rating
    says:
      - "A hungry guest searches restaurants by keyword, narrows by cuisine and sorts by rating. Each tile is just a name and that rating."
      - "Before signing up, a guest wants to search the restaurants in their own words, pick a cuisine and put the best rating first. Name and rating show on each."
  - by: guest
    about: restaurant
    holds: short code
    steps:
      - read; shows name, cuisine; when bookmark
      - list dishes; shows name, price; when few
    says:
      - "Window stickers carry a restaurant's short code inside a QR link. A guest who scans one lands on its name and cuisine, then opens the menu: a few dozen dishes at most, with name and price."
  - by: guest
    about: dish
    holds: id
    steps:
      - read; shows name, allergens, photo
    says:
      - "A guest taps a dish in an advert, so we have its id, and expects the name, the allergens and a big photo."
      - "With a dish's id from a shared post, a guest checks its name, photo and allergens."
  - by: customer
    about: restaurant
    holds: id, orders.address.id
    steps:
      - list dishes; shows name, price; when few
      - create orders; sets address, kitchen note; with order lines (dish, quantity); shows order number, total; when at_once
    says:
      - "Checkout. The customer's app has the ids of the restaurant and of a saved address. They pick from its dishes (a short menu, name and price) and place the order in one go, with a kitchen note and every line's dish and quantity. The order number and total come straight back."
    sides:
      - step 2: when retried
        says:
          - "On a bad signal the app sends it again, and last month 200 people paid for two dinners."
          - "Phones resend when the answer gets lost, and that must never make a second order."
      - step 2: when no_retry_key
        says:
          - "Payments already weeds out doubles, and the old app can't add any token of its own to the request."
          - "Duplicates are caught later at no cost, so don't make the phone invent a key; builds in the field can't."
  - by: customer
    about: order
    steps:
      - list; shows placed time, total, restaurant.name
    says:
      - "A customer looks back over their orders: placed time, total, and the restaurant's name."
      - "Order history gives the customer each restaurant's name beside the total and the placed time."
    sides:
      - step 1: when feed
        says:
          - "It's an endless scroll, and office accounts add rows while it's being read. Nothing may show twice."
          - "New ones land on top mid-scroll, which mustn't make the rest repeat or vanish."
      - step 1: when pages
        says:
          - "At expenses time they hop to page 14 of 30 and want to know how many there are."
          - "The website has numbered pages with a count above them, and people skip to the last."
  - by: customer
    about: order
    holds: id
    steps:
      - action cancel
    says:
      - "From the confirmation screen, which has the order's id, a customer changes their mind and cancels."
    sides:
      - facts: order.cancel needs a reason
        says:
          - "Kitchens asked that no order be cancelled, by anyone, without a reason."
          - "Since March, whoever cancels has to say why or it doesn't go through."
      - says:
          - "One tap and no questions; we don't record why."
          - "Legal made us drop the exit survey, so nothing else is asked."
  - by: customer
    about: address
    steps:
      - create; sets street, postcode, door instructions
    says:
      - "Just moved, a customer saves a new address with its street, postcode and door instructions."
      - "A customer adds an address to their account: postcode, street, and door instructions if the bell's broken."
  - by: customer
    about: address
    steps:
      - list; shows street, postcode; when few
      - delete
    says:
      - "Nobody has more than a handful of addresses. The customer runs an eye down the streets and postcodes and wipes the ex's flat for good."
  - by: customer
    about: customer
    steps:
      - read; shows email, phone, marketing consent
      - update; sets phone, marketing consent
    says:
      - "In Settings a customer checks their own email, phone and marketing consent, and changes the last two."
      - "A customer opens their profile to see email, phone and marketing consent. The phone and the consent can be edited."
  - by: customer
    about: order
    holds: order number
    steps:
      - read; shows status, courier.name
    says:
      - "A customer types the order number from a text to see the order's status and the courier's name."
    sides:
      - step 1: when conceals
        says:
          - "Rivals were counting our sales by trying numbers, so someone else's must look exactly like one that was never issued."
          - "Guessing a neighbour's number shouldn't even reveal that it exists."
      - step 1: when tells_forbidden
        says:
          - "Couples mix up their logins, so the app needs to say 'that's on another account' rather than 'no such order' when that's the case."
          - "A typo and a number from a different account get different help screens."
  - by: customer
    about: order
    holds: id
    steps:
      - create reviews; sets stars, comment
      - by manager; holds reviews.id; update reviews; sets reply
      - by customer; read reviews; shows reply
    says:
      - "Next morning a nudge with the order's id gets the customer to leave a review, stars and a comment. The manager is emailed the review's id and writes a reply, which the customer comes back to read."
  - by: customer
    about: review
    holds: id
    says:
      - "A customer regrets a review they wrote, and has its id from the app."
    sides:
      - steps: delete
        says:
          - "It's their words, so it has to be wiped from our systems altogether."
          - "We promised that taking one back leaves no copy anywhere."
      - facts: review is permanent
        steps: action hide
        says:
          - "They can hide it, but the regulator makes us keep every review ever posted."
          - "It becomes hidden. No review is ever destroyed, in case of a libel claim."
  - by: customer
    about: order
    holds: id
    steps:
      - create complaints; sets topic, details
      - by agent; holds complaints.id; read complaints; shows topic, details, order.total
      - create complaints.refunds; sets amount; when retried
      - action resolve; of complaints
    says:
      - "Cold chips. With the order's id on screen, the customer files a complaint with a topic and details. An agent is paged with the complaint's id, reads both along with the order's total, raises a refund for some amount and resolves it. The desk software resends on a timeout, and a refund must not go out twice."
  - by: manager
    about: order
    steps:
      - watch
      - read; shows order number, kitchen note
      - action accept
    says:
      - "The manager's till has to notice each new order, show its order number and kitchen note, and let them accept it."
    sides:
      - step 1: when push
        says:
          - "Seconds matter, and the till vendor runs a server that we can call."
          - "It wants us to ring its own web address the moment one comes in."
      - step 1: when poll
        says:
          - "Tills sit behind shop routers that nothing can reach from outside, so they keep asking what's changed."
          - "We can't call in to it; every half minute it checks for anything since it last looked."
  - by: manager
    about: order
    steps:
      - list; shows order number; where status == 'cooking'; when few
      - list order lines; shows quantity, dish.name; when few
      - action finish
      - by courier; holds order number; action collect
    says:
      - "The pass screen shows the manager just the orders that are cooking, never more than twenty, by order number. They open one's few lines (quantity, dish name) and mark it finished. Its courier reads the order number off the bag and collects it."
  - by: manager
    about: dish
    holds: id
    steps:
      - update; sets price
    says:
      - "A manager has a dish's id and puts its price up."
    sides:
      - step 1: when contended
        says:
          - "Owner and head chef often have it open together, and the slower save must bounce instead of quietly winning."
          - "Twice now a change made from a stale screen has undone a colleague's. Refuse those."
      - step 1: when never_reads
        says:
          - "It comes from their stock program, which fires off the new figure and can't fetch anything first."
          - "The menu-board gadget that sends it is write-only and knows nothing but that id."
  - by: manager
    about: dish
    steps:
      - list; shows name, sold out; where restaurant_id == me.restaurant_id; when few
      - update; sets sold out
    says:
      - "When the rice runs out, the manager pulls up the short list of their own dishes, with name and sold out, and flips sold out on a batch of them."
    sides:
      - step 2: when all_or_nothing
        says:
          - "Half a meal deal on sale is worse than none, so they all change or none does."
          - "If a single one fails, the whole menu must stay as it was."
      - step 2: when one_by_one
        says:
          - "One that fails shouldn't hold up the others, as long as they're told which."
          - "Whatever can go through should, with the stragglers pointed out."
  - by: manager
    about: dish
    holds: id
    steps:
      - update; sets photo
    says:
      - "Given a dish's id, its manager uploads a better photo."
      - "The manager snaps a new photo and sends it up against the dish's id."
  - by: manager
    about: statement
    steps:
      - create; sets month; shows net payout
    says:
      - "For the bookkeeper, a manager asks for their restaurant's statement for a month, to learn the net payout."
    sides:
      - step 1: when later
        then: read; shows net payout
        says:
          - "Adding it up takes ten minutes or so; they check back after service."
          - "It joins a queue on the finance box and is ready within the hour."
      - step 1: when at_once
        says:
          - "The sums are kept up to date, and the figure has to be in the answer to that very request."
          - "They're on the phone to the bank and need it there and then, with no second look."
  - by: courier
    about: order
    holds: id
    steps:
      - read; shows address.street, address.door instructions, customer.name
    says:
      - "At the kerb, a courier has the order's id and needs the address's street and door instructions and the customer's name."
    sides:
      - step 1: shows customer.phone; when one_trip
        says:
          - "The customer's phone too, and all in a single fetch, since stairwells kill the signal."
          - "Add the phone number. There's reception for one request, if that."
      - facts: courier never reads customer.phone
        says:
          - "Calls go through our switchboard now: a courier must never learn a customer's phone."
          - "After a harassment case, no courier gets any customer's phone number."
  - by: courier
    about: order
    holds: handover code
    steps:
      - action deliver; when tells_conflict
    says:
      - "On the doorstep the customer reads out the handover code. It's all the courier enters, and it's the proof that lets them mark the order delivered. The app must tell a wrong code from an order that isn't out for delivery."
  - by: courier
    about: tip
    steps:
      - list; shows amount, order.order number; sort amount
    says:
      - "End of the week: a courier goes through their tips, each with its amount and its order's order number, sorted by amount."
  - by: dispatcher
    about: order
    steps:
      - list; shows order number, restaurant.name; where status == 'ready'
      - list courier; shows name; filters vehicle
      - update; sets courier
      - by courier; holds id; read; shows restaurant.name, kitchen note
    says:
      - "A dispatcher watches the orders that are ready (order number, restaurant name), picks one, looks through couriers' names by vehicle and puts a courier on it. That courier's phone buzzes with the order's id, and they look up the restaurant's name and the kitchen note."
  - by: agent
    about: complaint
    steps:
      - list; shows topic, status, order.order number; filters topic
    says:
      - "An agent works down the complaints by topic, seeing topic, status and the order's order number."
    sides:
      - facts: agent reads complaint if handler_id == me
        says:
          - "The desk is outsourced, so an agent may only ever get at complaints of which they are the handler."
          - "Under the new privacy policy, a complaint is closed to every agent but its handler."
      - says:
          - "It's one shared queue, and everybody needs all of it."
          - "They cover for one another, so it has to include those that colleagues are handling."
  - by: agent
    about: voucher
    holds: code
    steps:
      - read; shows value, expiry date
    says:
      - "A caller quotes a voucher's code, and the agent checks its value and expiry date."
    sides:
      - step 1: when bookmark
        says:
          - "Codes are on every bus stop anyway, and agents paste a link to that page into their notes."
          - "There's nothing private about it; the result should be a page they can bookmark."
      - facts: voucher.code is secret
        says:
          - "A code is as good as cash to whoever sees it, and some were lifted from our access logs."
          - "Treat the code like a password."
  - by: marketer
    about: onboarding case
    holds: id
    says:
      - "A marketer has the id of an onboarding case for a new kitchen."
    sides:
      - steps: action decline
        says:
          - "The certificate's forged, so they decline it."
          - "It doesn't meet our standards and has to be declined, by the book."
      - facts: onboarding case.status is a free label
        steps: update; sets status
        says:
          - "They drag it to another status. It's only a board column, and any move is fine."
          - "Its status is a sticky note with no process behind it, and they set it to whatever fits."
