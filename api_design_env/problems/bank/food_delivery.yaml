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
      hide: visible -> hidden, hides it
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
    stories:
      - "Watched a student who has never signed in type \"noodles\", tick Thai, and ask for the best-scored places at the top. Hundreds came up. She reads only what each place is called and its score. Design once wanted an open-or-closed badge on these tiles and lost the argument."
      - "\"I'm not making an account just to browse. Let me put the well-reviewed ones first, keep it to one kind of food, pizza say, and type any old word to hunt through all those restaurants. A name and its marks out of five is plenty for each.\""
  - by: guest
    about: restaurant
    holds: short code
    steps:
      - read; shows name, cuisine; when bookmark
      - list dishes; shows name, price; when few
    says:
      - "Window stickers carry a restaurant's short code inside a QR link. A guest who scans one lands on its name and cuisine, then opens the menu: a few dozen dishes at most, with name and price."
    stories:
      - "A passer-by with no account points her camera at the sticker in a takeaway's window. It's a plain link with the place's short code printed into it, and should open on what the place is called and what kind of food it does. From there she taps through to the menu, forty items at the outside, each with its name and what it costs."
      - "Menus top out at a few dozen plates, and someone who isn't logged in wants only what each is called and what they'd pay. They get there from the restaurant's front page, its name and style of cooking, which the flyers reach by a web address ending in the little code we issue each place. The flyers used to print the rating too."
  - by: guest
    about: dish
    holds: id
    steps:
      - read; shows name, allergens, photo
    says:
      - "A guest taps a dish in an advert, so we have its id, and expects the name, the allergens and a big photo."
      - "With a dish's id from a shared post, a guest checks its name, photo and allergens."
    stories:
      - "\"My son can't have sesame. I wasn't signed in, I just tapped the katsu curry in your advert, and I want to see what it's called, a proper picture, and what's in it that people react to.\" The advert passes us that menu item's id."
      - "Social ads each carry the id of one thing on a menu. Whoever taps through, with no login, gets the big picture of it, its name and the nuts-and-gluten warnings. The ad's own artwork already says the price, so this screen has no use for that."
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
        stories:
          - "Priya checked out on the train; her phone heard nothing back, sent it again, and she got two dinners. She should get one. Her app knows the ids of the restaurant and her saved address. She skims its twenty-odd plates (name, cost), then sends in a single go where it's going, a message for the cooks, and each item with how many, and the reply gives the order's number and what it comes to."
          - "\"I look down their little menu, what things are called and cost, and hit Pay once: which items, how many of each, my flat, and 'no coriander' for the chef. That same tap answers with my order number and the bill. If the lift cuts me off and the app has another try, don't feed me again.\" The app starts with ids for the eatery and the saved flat."
      - step 2: when no_retry_key
        says:
          - "Payments already weeds out doubles, and the old app can't add any token of its own to the request."
          - "Duplicates are caught later at no cost, so don't make the phone invent a key; builds in the field can't."
        stories:
          - "Our oldest app starts with ids for the restaurant and a saved address, and can't attach anything to mark one try from the next; Payments catches repeats anyway. The diner reads the short menu (names, what each costs), then sends in a single go where it's going, a message for the cooks, and each item with how many. The reply gives the order's number and what it comes to."
          - "Dan picks from a place's two dozen plates by name and cost. One tap sends his items, how many of each, his flat and 'extra hot' for the chef, and answers with the order number and bill. His smart TV holds ids for the eatery and the saved flat. Someone wanted every checkout to carry a one-off tag; the TV can't make one, and the odd repeat is cheap, so no."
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
        stories:
          - "The law firm's account has thirty people buying lunch on it, so new rows land on top while the office manager is thumbing down past orders, and she keeps meeting the same curry again or missing one. She needs when each was put in, what it came to and what the place was called."
          - "\"I just keep swiping back through everything I've had from you: where from, by name, how much, and when I ordered. My flatmates order on my login while I'm at it, and that mustn't shuffle what comes next. I never used those numbered buttons on the old site.\""
      - step 1: when pages
        says:
          - "At expenses time they hop to page 14 of 30 and want to know how many there are."
          - "The website has numbered pages with a count above them, and people skip to the last."
        stories:
          - "The office manager does the law firm's expenses from its own diner account once lunch is over and nothing new is landing. She wants \"412 orders\" at the top, and to go straight to the ninth screenful, where she stopped yesterday. Each row: when it was put in, what it came to, what the place was called."
          - "\"Swiping back through everything I've had from you takes all night. Tell me how many screens there are and let me hop to the last, or the middle. I only need where from, by name, how much, and when I ordered. The tips I work out from my bank.\""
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
        stories:
          - "Kitchens were binning food with no idea why, so the rule now is that nobody calls an order off without saying what happened. Saw Tom do it from his confirmation screen, which has the id: he'd bought dinner for the wrong night, and typed as much."
          - "\"I'd only just paid when my wife walked in with fish and chips, so I backed out, right there on the receipt.\" The receipt has the order's id. The app wouldn't let him until he'd explained himself, which is right: that goes for anyone who scraps one. He asked about a voucher and didn't get one."
      - says:
          - "One tap and no questions; we don't record why."
          - "Legal made us drop the exit survey, so nothing else is asked."
        stories:
          - "Kitchens would have liked to hear why people call an order off, but we said no and collect nothing. Saw Tom do it with one tap from his confirmation screen, which has the id: he'd bought dinner for the wrong night."
          - "\"I'd only just paid when my wife walked in with fish and chips, so I backed out, right there on the receipt. Nice not to be asked to explain myself.\" The receipt has the order's id, and that is all the button sends."
  - by: customer
    about: address
    steps:
      - create; sets street, postcode, door instructions
    says:
      - "Just moved, a customer saves a new address with its street, postcode and door instructions."
      - "A customer adds an address to their account: postcode, street, and door instructions if the bell's broken."
    stories:
      - "Amira got her keys on Friday and wants dinner among the boxes. She adds the new flat to the places we deliver to for her: number and road, postcode, and \"side gate, bell's broken\" so the rider can get in. We tried a map pin once and dropped it."
      - "\"I'd like to have Mum's on my account as somewhere else to send food. I'd tell you how to get in, because the buzzer's round the back, and then the road and the postal code. I'm not ordering anything tonight.\""
  - by: customer
    about: address
    steps:
      - list; shows street, postcode; when few
      - delete
    says:
      - "Nobody has more than a handful of addresses. The customer runs an eye down the streets and postcodes and wipes the ex's flat for good."
    stories:
      - "\"Why is my ex's flat still in here?\" Joe opens the places he has saved for delivery, four of them, and nobody has many more. He spots it from the road and postcode and gets rid of it, and he means gone from our systems."
      - "After a pizza went to her old office, a diner wanted that place wiped off her account for good. She picks it out of her saved drop-off spots, which always fit on one phone screen, by road and postal code. The door instructions would only clutter that screen."
  - by: customer
    about: customer
    steps:
      - read; shows email, phone, marketing consent
      - update; sets phone, marketing consent
    says:
      - "In Settings a customer checks their own email, phone and marketing consent, and changes the last two."
      - "A customer opens their profile to see email, phone and marketing consent. The phone and the consent can be edited."
    stories:
      - "New SIM, so Helen goes into her own account. It shows the mail address we write to, the number we ring, and whether she's agreed to get offers. She puts in the new number and turns the offers off. The mail address was right all along."
      - "\"I order from you every week and never hear about the deals. Let me see what you've got down for me: email, mobile, and that tick for promotions. Then I'll switch the tick on and correct the mobile.\" He also grumbled about his nickname, which isn't on this screen."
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
        stories:
          - "A rival signed up as a diner and counted our Friday sales by trying order numbers in turn and noting which got a different brush-off. They should have learned nothing about which ones are real. An honest diner types the number from their text to see how far along dinner is and what the rider's called."
          - "\"I key in the order number you texted me and it says where my food's got to and who's bringing it, by name. Once I got a digit wrong.\" That number was a neighbour's, and he was rightly told just what he'd be told for one we never issued. Support wanted a friendlier hint and was overruled."
      - step 1: when tells_forbidden
        says:
          - "Couples mix up their logins, so the app needs to say 'that's on another account' rather than 'no such order' when that's the case."
          - "A typo and a number from a different account get different help screens."
        stories:
          - "Couples keep trying each other's order numbers, get told there's no such thing, and buy dinner again. They should hear that it's real but on another account, and a mistyped one should say something else. The diner has only the number from the text, and wants how far along dinner is and what the rider's called."
          - "\"I key in the order number you texted and it says where my food's got to and who's bringing it, by name. If it's really my husband's, say it isn't mine to see; if you never issued it, say that.\" Security wondered about rivals counting sales this way and decided they don't mind."
  - by: customer
    about: order
    holds: id
    steps:
      - create reviews; sets stars, comment
      - by manager; holds reviews.id; update reviews; sets reply
      - by customer; read reviews; shows reply
    says:
      - "Next morning a nudge with the order's id gets the customer to leave a review, stars and a comment. The manager is emailed the review's id and writes a reply, which the customer comes back to read."
    stories:
      - "The morning-after nudge carries the order's id. Sam gives the meal two out of five and writes that the naan was soggy. Whoever runs that kitchen is mailed the id of his write-up and puts an apology under it, and Sam looks in again to see what they said. He never made a formal complaint."
      - "\"I run the kitchen, and I answer every write-up. Your email gives me just its id and I type my response. The diner starts it, from their order's id, with a score and a few words, and I know they come back to read my answer, because they quote it at me.\""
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
        stories:
          - "\"I was drunk and wrote something vile about a kebab shop. I don't want it tucked out of sight, I want it off your computers.\" Legal agrees that a diner's words are theirs to destroy. The app has the id of her write-up."
          - "A diner gave one star to the wrong pizzeria and, with that write-up's id in the app, takes it back. Afterwards we should hold no copy whatever. Marketing had hoped to keep such things for its averages and was told no."
      - facts: review is permanent
        steps: action hide
        says:
          - "They can hide it, but the regulator makes us keep every review ever posted."
          - "It becomes hidden. No review is ever destroyed, in case of a libel claim."
        stories:
          - "\"I was drunk and wrote something vile about a kebab shop. I want it off your computers.\" She can't have that: the regulator makes us keep every write-up that anyone has ever posted. What she can do, with its id in the app, is take it out of public view."
          - "No review is ever destroyed here, since the trading standards people may ask for any of them years on. So the diner who gave one star to the wrong pizzeria just pulls it from display, using the id her app has. The pizzeria never got round to a reply."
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
    stories:
      - "With his order's id on screen, Raj reports a problem, picking \"cold\" and describing it. Someone on the support desk gets just that report's id, reads the category, his account of it and what the meal came to, gives some money back against it, saying how much, and marks it dealt with. Their software resends the money when we're slow to answer, and Raj must only be paid once."
      - "\"I'm on support. Last week my screen hung while I paid someone back, it tried again by itself, and she got £18 two times over. That has to stop. The diner raises it from their order's id, choosing what it's about and writing what happened. I'm handed the complaint's id, read those and the order's bill, enter the sum to return, then close the case.\""
  - by: manager
    about: order
    steps:
      - watch; for new
      - read; shows order number, kitchen note
      - action accept
    says:
      - "The manager's till has to notice each new order, show its order number and kitchen note, and let them accept it."
    sides:
      - step 1: when push
        says:
          - "Seconds matter, and the till vendor runs a server that we can call."
          - "It wants us to ring its own web address the moment one comes in."
        stories:
          - "The till vendor has a server standing by for us to ring the moment an order comes in, because a minute's lag is a cold chip. The till, signed in as whoever runs the kitchen, then fetches its number and the diner's message for the cooks, and they take it on and start cooking."
          - "\"I run this kitchen and I won't have the till asking you 'anything yet?' all night. You tell it when there's a new one; it's got an address you can reach. Then I look at the order number and any 'no onions' they've written, and say yes to it.\" The fax is finally going in the skip."
      - step 1: when poll
        says:
          - "Tills sit behind shop routers that nothing can reach from outside, so they keep asking what's changed."
          - "We can't call in to it; every half minute it checks for anything since it last looked."
        stories:
          - "The till vendor has no server for us to ring, and shop routers let nothing in, so every half minute the till asks which orders are new since it last asked. Signed in as whoever runs the kitchen, it fetches each one's number and the diner's message for the cooks, and they take it on and start cooking."
          - "\"I run this kitchen. When there's a new one I look at the order number and any 'no onions' they've written, and say yes to it. You can't reach my till from outside, the landlord's wifi sees to that, so it'll have to keep checking with you for what's come in.\" The fax is finally going in the skip."
  - by: manager
    about: order
    steps:
      - list; shows order number; where status == 'cooking'; when few
      - list order lines; shows quantity, dish.name; when few
      - action finish
      - by courier; holds order number; action collect
    says:
      - "The pass screen shows the manager just the orders that are cooking, never more than twenty, by order number. They open one's few lines (quantity, dish name) and mark it finished. Its courier reads the order number off the bag and collects it."
    stories:
      - "At the pass, the person running the kitchen sees only what's on the stove now, twenty tickets at the worst, by order number. She opens one for its few items (what each is called, how many), bags it and marks it ready to go. The rider, who has nothing but the number on the bag, records that he's picked it up."
      - "\"I ride for Forkline. I type the order number off the bag to say I've got it, and that's my part. Before that the kitchen boss has flagged it done. His screen's just the numbers of the ones being cooked, never more than a screenful, and he taps one to check its three or four items by name and count. They used to shout.\""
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
        stories:
          - "Lamb's gone up, so whoever runs the kitchen opens the biryani (the tablet has its id) to charge a pound more. Last week the owner did the same from a screen he'd left open since lunch and wiped out the chef's figure; that save should have bounced. Photos are a separate ticket."
          - "\"My brother and I both run the place and we both fiddle with what diners pay for a plate. If he's changed it since I brought it up on my screen, stop me, don't just let mine win.\" The editor works from the menu item's id."
      - step 1: when never_reads
        says:
          - "It comes from their stock program, which fires off the new figure and can't fetch anything first."
          - "The menu-board gadget that sends it is write-only and knows nothing but that id."
        stories:
          - "Nobody at this kitchen types what a plate costs the diner any more. Their stock program, signed in as the person in charge, sends the new figure against the menu item's id. We asked the vendor to look at what's there first, in case two people clash, but it can only send."
          - "\"I run the place from a spreadsheet. Each row has your id for a menu item, and a macro fires over what diners should now pay for it. It has no way of loading anything from you beforehand.\" The ingredient cost stays in the spreadsheet."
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
        stories:
          - "Out of rice at nine. The person running the kitchen brings up just her own menu, thirty items, each with its name and whether it's run out, ticks six and marks them unavailable together. Once only four took, and people bought meal deals she couldn't make; if any of the six won't save, she'd have the menu left as it was."
          - "\"I manage the kitchen. A set menu with some courses still on sale is a disaster, so when I mark a bunch of things as run out, either the lot goes through or you change nothing. I pick them from our own short menu, not the neighbours', which shows what each is called and whether it's already off. Prices I leave alone.\""
      - step 2: when one_by_one
        says:
          - "One that fails shouldn't hold up the others, as long as they're told which."
          - "Whatever can go through should, with the stragglers pointed out."
        stories:
          - "Out of rice at nine. The person running the kitchen brings up just her own menu, thirty items, each with its name and whether it's run out, ticks six and marks them unavailable. Once a single bad row kept all six on sale; she'd have the five go through and be told about the sixth."
          - "\"I manage the kitchen. Every plate that comes off sale saves me an angry call, so when I mark a bunch as run out, keep whichever work and show me the ones that didn't. I pick them from our own short menu, not the neighbours', which shows what each is called and whether it's already off. Prices I leave alone.\""
  - by: manager
    about: dish
    holds: id
    steps:
      - update; sets photo
    says:
      - "Given a dish's id, its manager uploads a better photo."
      - "The manager snaps a new photo and sends it up against the dish's id."
    stories:
      - "\"Our dumplings look like something the cat left.\" The person who runs the kitchen has had a nephew shoot them properly, and sends up the new picture in place of the old. The tablet has that menu item's id. The nephew's idea of renaming them went nowhere."
      - "Saw a kitchen's boss stand on a chair to snap a pizza, then upload the image from the editing screen, which knows the id of that item on his menu. He changed nothing else about it."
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
        stories:
          - "Going through a month's orders takes our side a good ten minutes, so the person running the kitchen asks for a new reckoning for March, goes off to do service, and looks it up afterwards to see what they'll be paid once our cut is off. The bookkeeper has no use for the spreadsheet."
          - "\"I run the restaurant. I pick a month and ask you to draw up our account for it. I know it joins a queue, so just say you've got it, and I'll come back after lunch for the one figure I care about: what lands in our bank.\""
      - step 1: when at_once
        says:
          - "The sums are kept up to date, and the figure has to be in the answer to that very request."
          - "They're on the phone to the bank and need it there and then, with no second look."
        stories:
          - "Going through a month's orders used to take ten minutes, but we keep running sums now. The person running the kitchen, with the bookkeeper on the line, asks for a new reckoning for March, and the answer to that request says what they'll be paid once our cut is off. The spreadsheet isn't wanted here."
          - "\"I run the restaurant. I pick a month, ask you to draw up our account for it, and there in the reply is what lands in our bank. Don't send me away to look for it afterwards; I've got onions on.\""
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
        stories:
          - "Tower blocks give a rider one bar of signal for about a second, enough for a single fetch. With the job's id, that fetch has to bring the road and house number, how to get in, what the diner is called, and the number to ring them on if nobody answers."
          - "\"I ride for Forkline. Who am I asking for, what's their mobile, which street, and is there a gate code or a dog? I tap the job, which has the order's id, and need all four to arrive together, because a second request never gets through in the stairwell. The kitchen note's no use to me by then.\""
      - facts: courier never reads customer.phone
        says:
          - "Calls go through our switchboard now: a courier must never learn a customer's phone."
          - "After a harassment case, no courier gets any customer's phone number."
        stories:
          - "Since a rider texted a diner asking for a date, calls go through our switchboard, and no rider is ever to learn a diner's number. Outside the tower block, with the job's id, they get the road and house number, how to get in, and what the diner is called."
          - "\"I ride for Forkline. Who am I asking for, which street, and is there a gate code or a dog? I tap the job, which has the order's id, and there it is. We used to get their mobile too, but riders aren't allowed that now, on any screen. The office puts us through.\""
  - by: courier
    about: order
    holds: handover code
    steps:
      - action deliver; when tells_conflict
    says:
      - "On the doorstep the customer reads out the handover code. It's all the courier enters, and it's the proof that lets them mark the order delivered. The app must tell a wrong code from an order that isn't out for delivery."
    stories:
      - "\"I'm on the step with the bag, they read me the four digits only they were given, and I punch in those and nothing else to say it's been handed over. When it fails I need to know: have they got the digits wrong, or is it a real one that isn't down as out with me yet?\""
      - "Riders argue on doorsteps because one error covers both a made-up code and a genuine order that's at the wrong stage; those need to read differently. The rider enters only the handover code that the diner recites, and that records the food as having arrived. We used to take signatures."
  - by: courier
    about: tip
    steps:
      - list; shows amount, order.order number; sort amount
    says:
      - "End of the week: a courier goes through their tips, each with its amount and its order's order number, sorted by amount."
    stories:
      - "Sunday night, a rider scrolls through the little extras diners have left her on top of the bill, hundreds by now, biggest first. She wants how much each was and the number of the order it came with. She guesses at who left them; this screen doesn't say."
      - "\"I've ridden for you three years and I'd like to go through all my gratuities, arranged by size. Just the sum, and the order number next to it so I can match it to my notebook.\""
  - by: dispatcher
    about: order
    steps:
      - list; shows order number, restaurant.name; where status == 'ready'
      - list courier; shows name; filters vehicle
      - update; sets courier
      - by courier; holds id; read; shows restaurant.name, kitchen note
    says:
      - "A dispatcher watches the orders that are ready (order number, restaurant name), picks one, looks through couriers' names by vehicle and puts a courier on it. That courier's phone buzzes with the order's id, and they look up the restaurant's name and the kitchen note."
    stories:
      - "Whoever hands out the jobs goes down only the orders cooked and awaiting pickup, hundreds on a Friday, by number and the kitchen's name. For a big one she goes down our thousands of riders, seeing their names and keeping to those with cars, and gives it to one. His phone gets just the order's id; he opens it for the restaurant's name and the diner's message to the cooks."
      - "\"I ride, and all that buzzes is an order's id. I open it to see what the pickup place is called and what the diner wrote for the chef. Dispatch put me on it: they've a long list of just the ones ready to go, order number and restaurant name, and another long one of riders' names that they cut down by what we ride. Badge numbers don't come into it.\""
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
        stories:
          - "The support desk is run by a contractor, and the deal is that each of their people can get at only the grievances assigned to them, by any route. Watched Ola work down her long backlog, keeping to the late ones. Each row says what it's about, whether it's still open, and the order's number."
          - "\"On support I do all the missing-item cases, then all the cold ones, hundreds of them, seeing the category, whether it's been dealt with and the order number. A colleague's case I can't open at all; none of us can unless we're down as handling it. Internal notes aren't on this list.\""
      - says:
          - "It's one shared queue, and everybody needs all of it."
          - "They cover for one another, so it has to include those that colleagues are handling."
        stories:
          - "The support desk's contractor proposed showing each of their people only the grievances assigned to them, and we refused: everyone works the whole backlog. Watched Ola go down it, thousands long, keeping to the late ones. Each row says what it's about, whether it's still open, and the order's number."
          - "\"On support I do all the missing-item cases, then all the cold ones, hundreds of them, mine and my colleagues' alike, since we cover for each other. I see the category, whether it's been dealt with and the order number. Internal notes aren't on this list.\""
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
        stories:
          - "SAVE5 is on the side of every bus, so there's nothing to protect. When a caller quotes a promo code like that, the support desk checks how much it takes off and when it stops being valid, and they like to paste a link with the code in it into team chat, so that the next person just clicks."
          - "\"I'm on support, and I keep the busy coupons in my browser favourites, each with its code right there in the address. Caller reads one out, I open it, and tell them what it's worth and its last day. They always ask which campaign it was; I don't need that.\""
      - facts: voucher.code is secret
        says:
          - "A code is as good as cash to whoever sees it, and some were lifted from our access logs."
          - "Treat the code like a password."
        stories:
          - "Anyone who sees a promo code can spend it, and last spring a contractor harvested hundreds from the web addresses in our server logs. They must never turn up in such a place again. A caller quotes theirs, and the support desk checks how much it takes off and when it stops being valid."
          - "\"I'm on support. Caller reads out their coupon's code, I type it in and tell them what it's worth and its last day. We're to treat those codes like banknotes: never in a link or browser history, never shown back on a screen. They always ask which campaign it was; I don't need that.\""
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
        stories:
          - "Someone in marketing has the id of a new kitchen's request to join, still undecided. The hygiene paperwork has obviously been through Photoshop, so she turns them down and says why. It's a formal decision, with no way back."
          - "\"I'm in marketing and vet the kitchens that want to sign up. This one turned out to be a garden shed. From the application's id I give it an official no, with my grounds, which I can only do while it's waiting. Sales wanted it waved through.\""
      - facts: onboarding case.status is a free label
        steps: update; sets status
        says:
          - "They drag it to another status. It's only a board column, and any move is fine."
          - "Its status is a sticky note with no process behind it, and they set it to whatever fits."
        stories:
          - "Someone in marketing has the id of a new kitchen's request to join, and drags its card from waiting to declined, then back again after a phone call. Where such a request stands is only a column on her board: any move goes, and nothing follows from it."
          - "\"I'm in marketing and track the kitchens that want to sign up. Waiting, approved, declined: they're sticky notes to us, with no rules about which comes after which. From the application's id I just pick whichever fits today. Someone proposed a formal sign-off once and nobody wanted it.\""
