version: 3
world: wedding_registry
revision: 1
split: test
brief:
  - "Confetti Box runs wedding gift lists: couples choose things from independent shops, and their guests chip in. Our customers write lovely long e-mails, and these bits of them describe what we should build."
  - "Hello from the Confetti Box inbox! We do wedding registries. Engaged people, their relatives and our partner shops are forever writing in, so here's what they've asked for, in their own words."
model:
  registry:
    fields:
      title: required
      wedding date: date, required
      welcome message: string
      published: boolean
      cover picture: binary, bulky
      delivery address: label household
  sweetheart:
    fields:
      registry: link, required
      first name: required
  invitation:
    fields:
      registry: link, required
      addressee: required
      rsvp code: unique, server
      attending: boolean
      dietary needs: string
      postal address: label household
  shop:
    fields:
      name: required
      town: string
  shopkeeper:
    fields:
      shop: link, required
      name: required
  product:
    fields:
      shop: link, required
      name: required
      price: money, required
      room: kitchen|bedroom|garden|dining, required
      stock count: integer
      trade price: money
  gift:
    fields:
      registry: link, required
      product: link, required
      quantity: integer, required
      little story: string
      amount raised: money, server
    transitions:
      shelve: wanted -> shelved
  pledge:
    permanent: true
    fields:
      gift: link, required
      giver name: required
      amount: money, required
      greeting: string
      receipt code: unique, server, secret
    transitions:
      cancel: promised -> cancelled
      bank: promised -> banked
  thank you note:
    also: note
    fields:
      pledge: link, required
      message: required
    transitions:
      send: unsent -> sent
  delivery:
    permanent: true
    fields:
      registry: link, required
      shop: link, required
      preferred day: date, required
      parcel number: unique, server
    transitions:
      pack: requested -> packed
      dispatch: packed -> dispatched
      receive: dispatched -> received
  delivery item:
    also: item
    fields:
      delivery: link, required
      product: link, required
      quantity: integer, required
  exchange:
    fields:
      delivery: link, required
      trouble: required
      concierge: link
    transitions:
      allow: asked -> allowed
      decline: asked -> declined
  concierge:
    fields:
      first name: required
  keepsake book:
    fields:
      registry: link, required
      binding: linen|leather|card, required
      proof url: string, server
  chore:
    fields:
      registry: link, required
      description: required
    transitions:
      finish: waiting -> finished
roles:
  guest:
    anonymous: true
    says: "Friends and family, who never make an account."
    rules:
      reads registry if published == true; reads gift via registry: "Guests can only peek at a registry, and the gifts on it, once it's published."
      never reads household, product.trade price: "Don't worry, household details and a product's trade price never reach a guest."
      never reads thank you note, delivery, delivery item, exchange, keepsake book, chore: "Thank you notes, deliveries, delivery items, exchanges, keepsake books and chores all stay behind the scenes."
      never writes pledge.bank: "It isn't for a guest to bank a pledge."
  sweetheart:
    says: "Either half of the couple. Each has a login, and they share one registry."
    rules:
      reads registry if id == me.registry_id: "Signed in, the two of you see your registry and nobody else's."
      reads gift, invitation, delivery, keepsake book, chore if registry_id == me.registry_id: "Gifts, invitations, deliveries, keepsake books and chores are yours to see just when they belong to your registry."
      reads pledge via gift; reads thank you note via pledge; reads delivery item, exchange via delivery: "Pledges come along with your gifts, thank you notes with those pledges, and delivery items and exchanges with your deliveries; other couples' never do."
      never reads product.trade price: "A product's trade price is our little secret, even from the happy couple."
      never writes product, delivery.pack, delivery.dispatch, exchange.allow, exchange.decline: "Couples can't edit a product, pack or dispatch a delivery, or allow or decline an exchange, bless them."
  shopkeeper:
    rules:
      reads delivery if shop_id == me.shop_id; reads delivery item, exchange via delivery: "Behind the counter you have your shop's deliveries, with their delivery items and exchanges, and not a crumb of another shop's."
      writes product if shop_id == me.shop_id; reads product.trade price if shop_id == me.shop_id: "Browse anyone's products by all means, but you may change a product, or see its trade price, only if your shop sells it."
      reads registry if deliveries.shop_id == me.shop_id: "A registry becomes visible to you only when it has a delivery from your shop."
      never reads pledge, invitation, thank you note: "Pledges, invitations and thank you notes are family business, so shops don't see them."
  concierge:
    says: "Our own friendly helpers."
    rules:
      never reads thank you note: "Not even a concierge gets to read thank you notes."
  bookkeeper:
    rules:
      never reads household, thank you note: "Our bookkeeper manages perfectly well without household details or thank you notes."
journeys:
  - by: guest
    about: registry
    steps:
      - list; shows title, wedding date; search; filters wedding date range
    says:
      - "Dear Confetti Box, I'm a guest and I've lost the card, silly me! Could I search your thousands of published registries by a word or two, and narrow to a wedding date between this day and that? Title and wedding date would tell me which is theirs."
      - "Hiya! Hopeless guest here. I'd like to type something to search all those published registries, give an earliest and a latest wedding date, and see each one's title and wedding date. Ta!"
  - by: guest
    about: registry
    holds: id
    steps:
      - read; shows title, welcome message, cover picture
      - list gifts; shows amount raised, product.name, product.price
    says:
      - "My niece sent her registry's id, and as a guest I'd love to admire the title, welcome message and cover picture, then wander through the gifts (she's asked for hundreds, the minx) with the amount raised and each product's name and price."
  - by: guest
    about: invitation
    holds: rsvp code
    steps:
      - read; shows addressee, attending
    says:
      - "Good morning! I'm a guest with an RSVP code in gold lettering and not a thing besides. May I see my invitation's addressee, and whether I'm down as attending?"
    sides:
      - step 1: when bookmark
        says:
          - "We're all perfectly relaxed about the code, so do pop it in a link my grandson can save on my tablet."
          - "It's up on the seating chart for all to see, and I'd like a web address with it in that I can just click again."
      - facts: invitation.rsvp code is secret
        says:
          - "I'm at the library computer, mind, and anyone with that code could pass as me, so it mustn't linger anywhere."
          - "The bride's ex is itching to gatecrash, so please keep those codes as private as a diary key."
  - by: guest
    about: invitation
    holds: rsvp code
    steps:
      - update; sets attending, dietary needs
    says:
      - "We'd be thrilled to come! With just my RSVP code, can a guest like me put attending and dietary needs on the invitation? (No prawns for Derek.)"
      - "So sorry it's late! I'm the guest who needs to fill in dietary needs and attending on her invitation, and the RSVP code is all I've kept."
  - by: guest
    about: gift
    holds: id
    steps:
      - create pledges; sets giver name, amount, greeting
    says:
      - "I'm a guest and I've set my heart on one gift (I have its id). I'd like to make a pledge with my giver name, an amount and a soppy greeting."
    sides:
      - step 1: when retried
        says:
          - "Last time the wheel spun, I pressed again, and bought them two teapots' worth! However often it's resent, once is plenty."
          - "I'll be on the train, tunnels and all, and if my phone has another go I really can't afford paying double."
      - step 1: when no_retry_key
        says:
          - "No money moves yet, so a double is no bother, and my ancient browser can't cook up one of those special one-time numbers."
          - "Your nice lady said accidental twins get tidied away, and promised I'd not have to send any extra ticket to prevent them."
  - by: guest
    about: pledge
    holds: receipt code
    steps:
      - action cancel; when tells_conflict
    says:
      - "Oh dear, the boiler's gone and this guest must cancel her pledge. I've only the receipt code that came in the post. If it won't work, do say whether I've copied the code wrong or it's simply too late to cancel."
  - by: sweetheart
    about: registry
    steps:
      - update; sets welcome message
    says:
      - "Hi lovely people! I'm one sweetheart of two, wanting to reword the welcome message on our registry."
    sides:
      - step 1: when contended
        says:
          - "Sam fiddles with it from work while I do at home, and Sam's old draft squashed my poem! Please stop whoever's behind the times."
          - "We nearly called it off over this, ha. If my other half has changed it since I opened it, don't let mine through."
      - step 1: when never_reads
        says:
          - "I do it by telling our kitchen speaker, which can pass things on but can't look anything up, poor thing."
          - "Our stationery app just posts the new words over; it hasn't the wit to fetch what's there."
  - by: sweetheart
    about: registry
    steps:
      - update; sets cover picture, published
    says:
      - "The engagement shoot came back and we're in love! Can a sweetheart upload the cover picture to our registry and switch on published?"
      - "Ready to go live, eek! This sweetheart just needs to tick published and upload a cover picture for our registry."
  - by: sweetheart
    about: gift
    steps:
      - list product; shows name, price, shop.name; search; filters room; sort price
      - create; sets product, quantity, little story
    says:
      - "Now the fun bit! As a sweetheart I want to search your enormous range of products, keep to one room, line them up by price, see name, price and the shop's name, and add my favourite as a gift with a quantity and a little story."
  - by: sweetheart
    about: gift
    holds: id
    says:
      - "Whatever possessed us to want a fondue set? I'm the sweetheart to blame, and I've the id of that gift."
    sides:
      - steps: delete
        says:
          - "Please let me delete it so thoroughly that it never happened."
          - "I want it obliterated, not tucked in some drawer at your end!"
      - facts: gift is permanent
        steps: action shelve
        says:
          - "I gather gifts can never be deleted, what with people's money, so I'll shelve it."
          - "Shelving it will do nicely, since you explained you must hang on to every gift for the taxman."
  - by: sweetheart
    about: invitation
    steps:
      - create; sets addressee, postal address
    says:
      - "Mum's finally surrendered her address book, so this sweetheart has eighty invitations to add to our registry, each with addressee and postal address."
    sides:
      - step 1: when all_or_nothing
        says:
          - "Imagine if one aunt got in and her sister didn't! Take the whole bunch, or if anything's amiss, not a single one."
          - "I'd never work out where it had got to, so it's everybody in together or nobody, please."
      - step 1: when one_by_one
        says:
          - "Some are bound to be wonky. Do keep the good ones and let me know who didn't make it."
          - "Uncle Pete's dodgy postcode shouldn't spoil it for everyone; just give me a yes or no for each."
  - by: sweetheart
    about: invitation
    steps:
      - list; shows addressee, dietary needs; where attending == true
    says:
      - "The caterer's nagging! Could a sweetheart see only those of our invitations marked attending, with addressee and dietary needs? There are four hundred, it's a big family."
      - "Sweetheart in a flap here. I need addressee and dietary needs from our invitations, just the attending ones, and goodness there are hundreds."
  - by: sweetheart
    about: pledge
    steps:
      - list; shows giver name, amount, gift.little story
    says:
      - "People are so kind, I keep crying! I'm the sweetheart who reads our pledges in bed: giver name, amount, and the little story of the gift."
    sides:
      - step 1: when feed
        says:
          - "They pour in as I swipe down, and then Auntie Jo turns up twice and Grandad not at all. Could that not happen?"
          - "I just keep swiping for more, and newcomers arriving up top shouldn't jumble where I'd got to."
      - step 1: when pages
        says:
          - "I do a page a night, so I'd like to flick right to page nine and know how many pledges there are altogether."
          - "Do number the pages and tell me the grand tally, as I like to dip in wherever I left my bookmark."
  - by: sweetheart
    about: pledge
    holds: id
    steps:
      - read; shows giver name, greeting
      - create thank you notes; sets message
      - action send; of thank you notes
    says:
      - "Back from honeymoon and feeling guilty! Starting with a pledge's id, I (the sweetheart with the better manners) would reread the giver name and greeting, write a thank you note with a message, and then send it."
  - by: sweetheart
    about: delivery
    holds: shop.id, delivery items.product.id
    steps:
      - create; sets shop, preferred day; with delivery items (product, quantity)
      - by shopkeeper; holds id; list delivery items; shows quantity, product.name; when few
      - action pack
    says:
      - "We've got the keys! Having the ids of the shop and of each product, a sweetheart asks for a delivery from that shop on a preferred day, delivery items (product, quantity) and all, in one fell swoop. Then I picture the shopkeeper, with only the delivery's id, reading our dozen or so items (quantity, product name) and packing it."
  - by: shopkeeper
    about: delivery
    steps:
      - watch
      - read; shows preferred day, status
    says:
      - "Greetings from the pottery! As shopkeeper I'd like our computer to twig whenever a delivery of ours is new or altered, and then show its preferred day and status."
    sides:
      - step 1: when push
        says:
          - "My nephew's set up an address on the internet for you to nudge, the very instant, he says."
          - "Couldn't you give our website a knock right away? It's always listening, unlike my husband."
      - step 1: when poll
        says:
          - "It lives in the shed and can't be got at from the outside world, so it'll pop by now and then to ask what's new since before."
          - "There's no calling us, I'm afraid; we plug in at teatime and catch up on whatever's happened in between."
  - by: shopkeeper
    about: delivery
    holds: id
    steps:
      - read; shows preferred day, registry.title, registry.delivery address; when one_trip
      - action dispatch
      - by sweetheart; holds parcel number; action receive
    says:
      - "Van day! I'm the shopkeeper, with a delivery's id and one bar of signal, so I need preferred day and the registry's title and delivery address all in a single gulp. Then I mark it dispatched. At the door a sweetheart has only the parcel number on the box, and marks it received."
  - by: sweetheart
    about: delivery
    holds: parcel number
    steps:
      - read; shows status, shop.name
    says:
      - "Where oh where are our towels? This sweetheart has a parcel number, nothing else, and wants the delivery's status and the shop's name."
    sides:
      - step 1: when tells_forbidden
        says:
          - "It might be my sister's, she's marrying too! Do tell me 'that's another couple's' as opposed to 'never heard of it'."
          - "If it's real but not ours I'll ring the neighbours, and if it's nonsense I'll find my glasses, so I need to know which."
      - step 1: when conceals
        says:
          - "And if nosy Brenda tries our number, she should get just what she'd get for a made-up one."
          - "With porch thieves about, I'd hate another couple to be able to tell a real number from a dud."
  - by: sweetheart
    about: delivery
    holds: id
    steps:
      - create exchanges; sets trouble
      - by shopkeeper; holds exchanges.id; read exchanges; shows trouble, delivery.parcel number
      - action allow; of exchanges
      - by sweetheart; read exchanges; shows status
    says:
      - "The vase arrived as a jigsaw! Using the delivery's id, a sweetheart would ask for an exchange and describe the trouble. The shopkeeper, who's only sent the exchange's id, reads the trouble and the delivery's parcel number and allows it, and I pop back to see its status."
  - by: shopkeeper
    about: exchange
    holds: id
    steps:
      - action decline
    says:
      - "They've clearly cooked in that pan for a year, the rascals. I'm the shopkeeper, I have the exchange's id, and I'm going to decline."
    sides:
      - facts: exchange.decline needs a reason
        says:
          - "I know you won't let anybody without giving a reason, and quite right too."
          - "Your rule that a reason must always go with it suits me, I've plenty to say!"
      - says:
          - "Least said, soonest mended, so I'm glad there's nowhere to explain myself."
          - "A plain no is all, thank you; I shan't be writing an essay."
  - by: concierge
    about: exchange
    steps:
      - list; shows trouble, delivery.parcel number; filters status
    says:
      - "Morning all, your concierge here! I'd love to sift the heaps of exchanges, showing one status at a time, with the trouble and the delivery's parcel number."
    sides:
      - facts: concierge reads exchange if concierge_id == me
        says:
          - "We do promise couples that no concierge but the one looking after an exchange can ever see it."
          - "Discretion is our whole charm, so an exchange with a different concierge on it must be quite out of my reach."
      - says:
          - "Everyone's, please, as I'm minding Priya's while she's off having the baby."
          - "We all muck in, so I want the other concierges' in there with mine."
  - by: concierge
    about: product
    holds: id
    says:
      - "A quick one from the back office, about looking up a product when you have its id."
    sides:
      - by: concierge, bookkeeper
        steps: read; shows price, trade price
        says:
          - "Concierge and bookkeeper share a desk and a screen, and both like price and trade price on it."
          - "The bookkeeper wants just what the concierge wants, price and trade price, so one look-up would do for us both."
      - facts: concierge never reads product.trade price
        steps:
          - read; shows price
          - by bookkeeper; holds id; read; shows price, trade price
        says:
          - "A concierge should see the price but never ever a trade price (we blab!), while the bookkeeper sees price and trade price."
          - "Price and trade price for the bookkeeper, please. For a concierge only the price, as the shops made us swear they'd never see a trade price."
  - by: sweetheart
    about: keepsake book
    steps:
      - create; sets binding; shows proof url
    says:
      - "First anniversary already! This sweetheart would like a new keepsake book made of our registry, choosing the binding, and to get the proof URL."
    sides:
      - step 1: when later
        then: read; shows proof url
        says:
          - "I hear the typesetting takes a good hour, so I'll walk the dog and come back for it."
          - "No rush, I know it's slow work. Just say you've started, and I'll peep in tomorrow."
      - step 1: when at_once
        says:
          - "Dinner's in five minutes and it's the present, so I need it the moment I press the button!"
          - "Your advert says it appears in a twinkling as you order, with no coming back, and I'm holding you to that."
  - by: sweetheart
    about: chore
    holds: id
    says:
      - "We've booked the band! I'm the organised sweetheart, with the id of that chore."
    sides:
      - steps: action finish
        says:
          - "I'd like to finish it officially, the once-and-for-all way that only a waiting chore allows."
          - "Let me finish it, please. I know that's a proper step with no undoing, and I can't wait."
      - facts: chore.status is a free label
        steps: update; sets status
        says:
          - "I'd just like to change its status, and change it back when the drummer quits. They're only fridge notes!"
          - "We flip the status to and fro as the mood takes us, no rules, so let me simply set it."
  - by: shopkeeper
    about: product
    steps:
      - list; shows name, stock count; sort stock count; where shop_id == me.shop_id
      - update; sets stock count
    says:
      - "Stocktake Sunday, groan. A shopkeeper wants only her own shop's nine hundred products in order of stock count, name and stock count showing, so she can pick one and put its stock count right."
      - "Hello dears, shopkeeper again. Might I have just my shop's products (ever so many) sorted on stock count, with that and the name, and then correct the stock count on one?"
