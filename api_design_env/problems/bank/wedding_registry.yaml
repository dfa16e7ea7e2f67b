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
      shelve: wanted -> shelved, hides it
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
    stories:
      - "Dear Confetti Box, I'm invited to a wedding and I've lost the card, silly me! I've no account with you. Could I type a word or two to hunt through your thousands of public lists, keeping to couples marrying between the 1st and the 20th of June? What each list is called and when the big day is would tell me which is theirs."
      - "My godson's getting married some time from Easter to Whitsun and that's all I know. As a mere well-wisher I'd like to give those two dates, put \"Okafor\" in a box, and leaf through however many registries turn up, seeing the day of the ceremony and the heading. No need for the cover picture yet."
  - by: guest
    about: registry
    holds: id
    steps:
      - read; shows title, welcome message, cover picture
      - list gifts; shows amount raised, product.name, product.price
    says:
      - "My niece sent her registry's id, and as a guest I'd love to admire the title, welcome message and cover picture, then wander through the gifts (she's asked for hundreds, the minx) with the amount raised and each product's name and price."
    stories:
      - "My niece sent the id of her wedding list to all of us who are invited. I'd love to see what they've called it, their few words of hello and the big photo at the top, then wander through the presents (hundreds, the minx), with what each thing is, what it costs and how much has been chipped in so far."
      - "Hello, friend of the groom here, with only their registry's id. I'll want to browse everything they've wished for, and it's a long list: money collected to date, and the article's name and cost. But first the front of it, please, the heading, the main photograph and their note to visitors. Quantity doesn't bother me."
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
        stories:
          - "Good morning! My wedding invite has a reply code in gold lettering, and that's all I have. May I see who it's made out to and whether I'm down as coming? Nobody's precious about the code, so do pop it in a link that my grandson can save on my tablet."
          - "I'm going to the Patels' wedding (I think!) and I keep forgetting what I answered. I'd like a web address with my RSVP code in it, since I've nothing else, to keep in my favourites and show the name on the invite and my yes or no. My wife wondered if that's safe, but the couple say it's no matter."
      - facts: invitation.rsvp code is secret
        says:
          - "I'm at the library computer, mind, and anyone with that code could pass as me, so it mustn't linger anywhere."
          - "The bride's ex is itching to gatecrash, so please keep those codes as private as a diary key."
        stories:
          - "Good morning! My wedding invite has a reply code in gold lettering, and that's all I have. May I see who it's made out to and whether I'm down as coming? I use the library computer, and anyone with that code could pass as me, so I trust you always treat those codes like a PIN."
          - "A cousin's ex found her RSVP code in the browser history and made mischief, so I'm glad of your rule that these codes never show in a web address or get repeated back. I'm asked to the same wedding, I've only my own code, and I'd like to check the name on the invite and my yes or no."
  - by: guest
    about: invitation
    holds: rsvp code
    steps:
      - update; sets attending, dietary needs
    says:
      - "We'd be thrilled to come! With just my RSVP code, can a guest like me put attending and dietary needs on the invitation? (No prawns for Derek.)"
      - "So sorry it's late! I'm the guest who needs to fill in dietary needs and attending on her invitation, and the RSVP code is all I've kept."
    stories:
      - "We'd be thrilled to come! All I have is the reply code printed on our invite. Can I use it to tell them yes, and to put down what we can't eat? No prawns for Derek, we all remember the christening."
      - "I've been asked to my colleague's wedding and I'm a coeliac. With just the RSVP code, I'd like to fill in my food requirements on the invite along with whether I'll be there. They've got my postal address right, so that can stay."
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
        stories:
          - "Last time the wheel spun, I pressed again, and I was down for two teapots' worth! Please let that count as once. I'm invited to another wedding, I have the id of the present I fancy, and I'd like to promise some money towards it, saying how much, who it's from, and a soppy line for the couple."
          - "I'm a friend of the bride's, chipping in for one gift, whose id I have: forty pounds, \"from Uncle Raj\", and a few warm words. I'm on a ferry, and my phone keeps sending things over when the signal dips, so do make sure that however often it arrives I've only chipped in the one time."
      - step 1: when no_retry_key
        says:
          - "No money moves yet, so a double is no bother, and my ancient browser can't cook up one of those special one-time numbers."
          - "Your nice lady said accidental twins get tidied away, and promised I'd not have to send any extra ticket to prevent them."
        stories:
          - "I'm invited to a wedding, I have the id of the present I fancy, and I'd like to promise some money towards it, saying how much, who it's from, and a soppy line for the couple. My ancient browser can't cook up a special number for each try, so please don't insist. No money moves yet, so a double's no bother."
          - "Another site turned me away for not sending some \"unique attempt\" thingummy, which my old phone can't do. Don't you start! If it goes in again I shan't mind. I'm a friend of the bride's, chipping in for one gift, whose id I have: forty pounds, \"from Uncle Raj\", and a few warm words."
  - by: guest
    about: pledge
    holds: receipt code
    steps:
      - action cancel; when tells_conflict
    says:
      - "Oh dear, the boiler's gone and this guest must cancel her pledge. I've only the receipt code that came in the post. If it won't work, do say whether I've copied the code wrong or it's simply too late to cancel."
    stories:
      - "Oh dear, the boiler's gone and I must take back the money I promised towards my nephew's wedding present. I've only the code on the slip you sent me. If it won't work, do say whether I've copied the code down wrong or the promise is past taking back, as I'd do quite different things."
      - "\"Something went wrong\" is no help to a wedding-goer! Either you've never heard of my receipt code, or you have and the money's already been banked or called off, and I want to know which. All I'm trying to do, with that code and nothing else, is call off my contribution."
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
        stories:
          - "Hi lovely people! We're getting married, and I'd like to reword the hello that visitors see at the top of our list. The trouble is Sam fiddles with it from work, and yesterday Sam saved a copy from the morning and squashed my poem. Please stop whichever of us is behind the times."
          - "Groom here. My fiancée and I each have a login and we're forever both in our registry at once. When I change our opening note to guests, I'd rather be told \"she's altered things since you looked\" than flatten her work. The title we've agreed on, thank heavens."
      - step 1: when never_reads
        says:
          - "I do it by telling our kitchen speaker, which can pass things on but can't look anything up, poor thing."
          - "Our stationery app just posts the new words over; it hasn't the wit to fetch what's there."
        stories:
          - "Hi lovely people! We're getting married, and I reword the hello that visitors see at the top of our list by telling the kitchen speaker. It can pass things on but can't look anything up, poor thing, so please take the new words without expecting it to know what was there."
          - "Groom here. I've rigged a gadget that sends a fresh countdown line each morning as our registry's opening note to guests. It only sends, never fetches. My fiancée asked if it oughtn't to check for her edits first; it can't, and we've agreed that's fine."
  - by: sweetheart
    about: registry
    steps:
      - update; sets cover picture, published
    says:
      - "The engagement shoot came back and we're in love! Can a sweetheart upload the cover picture to our registry and switch on published?"
      - "Ready to go live, eek! This sweetheart just needs to tick published and upload a cover picture for our registry."
    stories:
      - "The engagement shoot came back and we're in love! I'd like to send up the one on the pier as the big photo at the top of our list, and switch the list on so that everybody can see it at last."
      - "Bride-to-be here. Our registry's been hidden for weeks while we dithered, and I'm ready to make it public, and to upload the main photograph for its front while I'm at it. The welcome message is perfect already, Mum wrote it."
  - by: sweetheart
    about: gift
    steps:
      - list product; shows name, price, shop.name; search; filters room; sort price
      - create; sets product, quantity, little story
    says:
      - "Now the fun bit! As a sweetheart I want to search your enormous range of products, keep to one room, line them up by price, see name, price and the shop's name, and add my favourite as a gift with a quantity and a little story."
    stories:
      - "Now the fun bit of getting married! I want to type \"copper\" and hunt through your enormous range, just things for the kitchen or whichever part of the house, lined up by cost, seeing what each is called, what it costs and who sells it by name. Then my favourite goes on our list, with how many we'd like and a line on why."
      - "We'd like to add a new wish to our registry: the thing itself, the number wanted, and the wee tale behind it. My fiancé and I would choose it from your thousands of wares by keyword, one room at a time, in order of price, with the article's name, its price and the seller's name showing. Stock count needn't be there."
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
        stories:
          - "Whatever possessed us to want a fondue set? I'm the half of the couple to blame, and I've the id of that entry on our list. Please let me get rid of it so thoroughly that it never happened, before his mother sees."
          - "Bride here, with the id of a present we asked for by mistake. Your concierge kindly suggested just tucking it out of sight, but I don't want it lurking in some drawer. I want it wiped from the registry altogether."
      - facts: gift is permanent
        steps: action shelve
        says:
          - "I gather gifts can never be deleted, what with people's money, so I'll shelve it."
          - "Shelving it will do nicely, since you explained you must hang on to every gift for the taxman."
        stories:
          - "Whatever possessed us to want a fondue set? I'm the half of the couple to blame, and I've the id of that entry on our list. I gather that no present, once listed, is ever wiped, what with people's money, so I'll just put it aside as no longer wanted."
          - "Bride here, with the id of a present we've gone off. I asked about erasing it and your concierge explained that every one stays on the books for ever. Fair enough! Then let me mark it as set aside instead of wanted."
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
        stories:
          - "Mum's finally surrendered her address book, so I've eighty invites to add for our wedding, each with who it's made out to and where to post it. Imagine if one aunt got in and her sister didn't! If anything's amiss with any of them, don't take a single one."
          - "Groom here. I'm loading the whole guest list onto our registry from a spreadsheet, a new invite per row: name for the envelope, and street and town. I'd far sooner fix one line and send it all afresh than work out which half went in, so it's the lot or none. Dietary needs can wait."
      - step 1: when one_by_one
        says:
          - "Some are bound to be wonky. Do keep the good ones and let me know who didn't make it."
          - "Uncle Pete's dodgy postcode shouldn't spoil it for everyone; just give me a yes or no for each."
        stories:
          - "Mum's finally surrendered her address book, so I've eighty invites to add for our wedding, each with who it's made out to and where to post it. With her handwriting some are bound to be wonky. Do keep the good ones, and let me know who didn't make it."
          - "Groom here. The last site threw back our whole guest list over one postcode, and I nearly eloped. I'm loading it onto our registry, a new invite per row: name for the envelope, and street and town. Each should go in or not on its own account, and tell me so."
  - by: sweetheart
    about: invitation
    steps:
      - list; shows addressee, dietary needs; where attending == true
    says:
      - "The caterer's nagging! Could a sweetheart see only those of our invitations marked attending, with addressee and dietary needs? There are four hundred, it's a big family."
      - "Sweetheart in a flap here. I need addressee and dietary needs from our invitations, just the attending ones, and goodness there are hundreds."
    stories:
      - "The caterer's nagging! Could we, the happy couple, see just the invites where they've said they're coming, with who each is made out to and what they can't eat? There are four hundred, it's a big family."
      - "I'm the bride, doing place cards and menus. I need the name on each invitation and any food requirements, only for the yeses, and even those go on for yards. Postal addresses are no use to me for this."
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
        stories:
          - "People are so kind, I keep crying! I read in bed what everyone's promised towards our wedding presents: who it's from, how much, and the line we wrote about why we wanted that thing. They pour in as I swipe down, and then Auntie Jo comes round again and Grandad never appears. Could that not happen?"
          - "Our invites went out today and contributions are landing every minute. As the groom I'd like to keep scrolling on from exactly where I'd got to, without the new ones jostling the rest. For each, the sum, the name of the kind soul, and our wee tale about the present it's for."
      - step 1: when pages, counted
        says:
          - "I do a page a night, so I'd like to flick right to page nine and know how many pledges there are altogether."
          - "Do number the pages and tell me the grand tally, as I like to dip in wherever I left my bookmark."
        stories:
          - "People are so kind, I keep crying! I read in bed what everyone's promised towards our wedding presents: who it's from, how much, and the line we wrote about why we wanted that thing. I do one screenful a night, so tonight I'd flick right to the ninth, and I'd love to know how many there are altogether."
          - "The wedding's over and my husband and I are dividing up the contributions: he takes sheets one to six, I start at seven. So we need numbered sheets and the grand count. For each, the sum, the name of the kind soul, and our wee tale about the present it's for. Greetings we'll savour another time."
  - by: sweetheart
    about: pledge
    holds: id
    steps:
      - read; shows giver name, greeting
      - create thank you notes; sets message
      - action send; of thank you notes
    says:
      - "Back from honeymoon and feeling guilty! Starting with a pledge's id, I (the sweetheart with the better manners) would reread the giver name and greeting, write a thank you note with a message, and then send it."
    stories:
      - "Back from honeymoon and feeling guilty! Starting with the id of somebody's contribution, I'd reread who it was from and the kind words they put, write them a few lines of gratitude, and then, once I've checked the spelling, post it off."
      - "I'm the newlywed with the better manners. I like to draft our thanks first, just the wording, and let it go out as a separate step. Before drafting I open the pledge, whose id I have, for what they wrote to us and the name they signed. The amount I'd rather not dwell on."
  - by: sweetheart
    about: delivery
    holds: shop.id, delivery items.product.id
    steps:
      - create; sets shop, preferred day; with delivery items (product, quantity)
      - by shopkeeper; holds id; list delivery items; shows quantity, product.name; when few
      - action pack
    says:
      - "We've got the keys! Having the ids of the shop and of each product, a sweetheart asks for a delivery from that shop on a preferred day, delivery items (product, quantity) and all, in one fell swoop. Then I picture the shopkeeper, with only the delivery's id, reading our dozen or so items (quantity, product name) and packing it."
    stories:
      - "We're married and we've got the keys! We have the ids of the seller and of each thing, and want to ask that seller to bring them round on a day that suits us, the whole load (which thing, how many) in one fell swoop. Then whoever runs the shop, with only that request's id, reads our dozen or so lines (how many, what it's called) and marks it boxed up."
      - "I keep the linen shop. I'm sent just a delivery's id, look down its contents, never over fifteen lines, for each article's name and the number wanted, and say it's wrapped and ready. The couple will have ordered it in a single go, knowing my shop's id and the articles' ids: which shop, the date they'd like, and every article with its number."
  - by: shopkeeper
    about: delivery
    steps:
      - watch; for new, changed
      - read; shows preferred day, status
    says:
      - "Greetings from the pottery! As shopkeeper I'd like our computer to twig whenever a delivery of ours is new or altered, and then show its preferred day and status."
    sides:
      - step 1: when push
        says:
          - "My nephew's set up an address on the internet for you to nudge, the very instant, he says."
          - "Couldn't you give our website a knock right away? It's always listening, unlike my husband."
        stories:
          - "Greetings from the pottery! I'd like our computer to know whenever a couple's shipment from us is asked for or altered, and then fetch the day they'd like it and how far along it is. My nephew's set up an address on the internet for you to nudge, the very instant, he says."
          - "I run the cookshop, and I missed a whole dinner service by not checking your site. Couldn't your system ring ours as soon as one of our deliveries is new or changed? We've a server that's always listening. It would then look up the stage it's at and the date the couple asked for."
      - step 1: when poll
        says:
          - "It lives in the shed and can't be got at from the outside world, so it'll pop by now and then to ask what's new since before."
          - "There's no calling us, I'm afraid; we plug in at teatime and catch up on whatever's happened in between."
        stories:
          - "Greetings from the pottery! Our computer lives in the shed and can't be got at from outside, so it'll pop by now and then to ask which couples' shipments from us have been asked for or altered since its last visit. Then it fetches the day they'd like each and how far along it is."
          - "I run the cookshop. You offered to ring our system when things happen, but bless you, there's nothing to ring. When I open up, the till asks you for our deliveries that are new or changed since yesterday's asking, and looks up the stage each is at and the date the couple asked for."
  - by: shopkeeper
    about: delivery
    holds: id
    steps:
      - read; shows preferred day, registry.title, registry.delivery address; when one_trip
      - action dispatch
      - by sweetheart; holds parcel number; action receive
    says:
      - "Van day! I'm the shopkeeper, with a delivery's id and one bar of signal, so I need preferred day and the registry's title and delivery address all in a single gulp. Then I mark it dispatched. At the door a sweetheart has only the parcel number on the box, and marks it received."
    stories:
      - "Van day at my shop! I've a shipment's id and one bar of signal, so I need the day they asked for, what their wedding list is called and where to bring it, all in a single gulp. Then I mark it as on its way. At the door one of the couple, with only the number on the box, marks it as arrived."
      - "As the bride I'd like to say \"we've got it\" using just the parcel number. Before that the lady from the shop will have recorded it as sent out, from the delivery's id. She tells me her van's gadget manages one look-up only, which must give her our registry's heading, our drop-off address and the date we wanted."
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
        stories:
          - "Where oh where are our towels? I'm just married, I've the number for the box and nothing else, and I want to see how far along it is and who's sending it, by name. It might be my sister's number, she's marrying too, so do tell me \"that's another couple's\" as opposed to \"never heard of it\"."
          - "Groom here. If I type a parcel number that's real but not ours I'll take the slip next door, and if it's no number at all I'll retype it, so I need to know which. When it is ours, that number alone should show the seller's name and the stage the shipment's at."
      - step 1: when conceals
        says:
          - "And if nosy Brenda tries our number, she should get just what she'd get for a made-up one."
          - "With porch thieves about, I'd hate another couple to be able to tell a real number from a dud."
        stories:
          - "Where oh where are our towels? I'm just married, I've the number for the box and nothing else, and I want to see how far along it is and who's sending it, by name. And if nosy Brenda, who has her own list with you, tries our number, she should get just what she'd get for a made-up one."
          - "Groom here. I'd hate other couples to be able to work out that a parcel number is even in use, so please let \"not yours\" and \"no such thing\" look identical. When it is ours, that number alone should show the seller's name and the stage the shipment's at. Preferred day I already know."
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
    stories:
      - "The vase arrived as a jigsaw! Using the shipment's id, we newlyweds would ask for a swap and say what's wrong. Whoever runs the shop is sent only the swap's id, reads what's wrong and the number that was on the box, and agrees to it. Then I pop back to see where it stands."
      - "I have the glassware shop. All I get is the id of a request for a replacement; I look at the couple's account of the problem and the parcel number it came under, and say yes. The bride or groom raised it, describing the problem, from their delivery's id, and checks it afterwards for the outcome. No concierge need be bothered."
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
        stories:
          - "They've clearly cooked in that pan for a year, the rascals. It's my shop, I have the id of their request for a swap, and I'm turning it down. I know you never let anybody do that without saying why, and quite right too."
          - "Since every refusal of a replacement must come with an explanation, here's mine: the dog did it, there are tooth marks. I run the bedding shop, and I'd like to say no to the couple's request, whose id I've got."
      - says:
          - "Least said, soonest mended, so I'm glad there's nowhere to explain myself."
          - "A plain no is all, thank you; I shan't be writing an essay."
        stories:
          - "They've clearly cooked in that pan for a year, the rascals. It's my shop, I have the id of their request for a swap, and I'm turning it down. Least said, soonest mended, so I'm glad there's nowhere to explain myself."
          - "The last firm we sold through made me write an essay whenever I refused a replacement, and it only started rows. I run the bedding shop, and I'd like to say no to a couple's request, by its id, with one press and not a word more."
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
        stories:
          - "Morning all, from the Confetti Box helpdesk! I'd love to sift the heaps of swap requests by where they stand, seeing what's wrong and the number on the box it came in. We do promise couples that, among us helpers, only the one looking after a swap can ever see it."
          - "I'm one of your in-house helpers, and the rule is that each of us can get at just the replacement requests assigned to us, wherever we look. I've still hundreds! Could I show only the asked, or allowed, or declined ones as I choose, with the parcel number and the couple's account of the problem?"
      - says:
          - "Everyone's, please, as I'm minding Priya's while she's off having the baby."
          - "We all muck in, so I want the other concierges' in there with mine."
        stories:
          - "Morning all, from the Confetti Box helpdesk! I'd love to sift the heaps of swap requests by where they stand, seeing what's wrong and the number on the box it came in. Whichever helper's looking after them, please, as I'm minding Priya's while she's off having the baby."
          - "I'm one of your in-house helpers, and we all answer the one phone, so I need everybody's replacement requests and not just those assigned to me. There are hundreds! Could I show only the asked, or allowed, or declined ones as I choose, with the parcel number and the couple's account of the problem?"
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
        stories:
          - "A quick one from the back office. Our concierge and the lady who does our accounts share a desk and a screen. Either of them puts in the id of something a shop sells, and they both like to see what customers pay for it and what it costs wholesale."
          - "I do the books at Confetti Box, and I hear you were planning a separate look-up for the concierges. Do save yourselves the trouble! We want the very same one: an article's id in, its retail and trade figures out."
      - facts: concierge never reads product.trade price
        steps:
          - read; shows price
          - by bookkeeper; holds id; read; shows price, trade price
        says:
          - "A concierge should see the price but never ever a trade price (we blab!), while the bookkeeper sees price and trade price."
          - "Price and trade price for the bookkeeper, please. For a concierge only the price, as the shops made us swear they'd never see a trade price."
        stories:
          - "A quick one from the back office. Our concierges do blab, so none of them is ever to see what anything costs wholesale. One of them puts in the id of something a shop sells and gets what customers pay. The lady who does our accounts, with the same id, gets that and the wholesale figure."
          - "I do the books at Confetti Box. A concierge looks up an article by id for its retail figure, then passes me just the id, and I see both retail and trade. That difference is deliberate: the trade figure is kept from concierges everywhere, since one read it out to a bride."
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
        stories:
          - "First anniversary already! We'd like a souvenir album made of our wedding list, choosing linen, leather or card for the cover, and to get the link to the preview. I hear the typesetting takes a good hour, so just say you've started, and I'll walk the dog and come back for it."
          - "Newlywed here. I know your printers lay out each keepsake book overnight, so I shan't sit waiting. I'll order a new one for our registry, saying how it's to be bound, and look at that order in the morning for the web address where I can check the pages."
      - step 1: when at_once
        says:
          - "Dinner's in five minutes and it's the present, so I need it the moment I press the button!"
          - "Your advert says it appears in a twinkling as you order, with no coming back, and I'm holding you to that."
        stories:
          - "First anniversary, dinner's in five minutes and this is the present! I want a souvenir album made of our wedding list, choosing linen, leather or card for the cover, and the link to the preview has to come back as I press the button."
          - "Newlywed here. My sister had to go back the next day for hers, but I'm told it's instant now. I'll order a new keepsake book for our registry, saying how it's to be bound, and the reply itself should have the web address where I can check the pages."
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
        stories:
          - "We've booked the band! I'm the organised half of the couple, with the id of that job on our to-do list, and I'd like to tick it off officially. I love that it's once and for all, and only works on one that's still waiting."
          - "Groom here. My fiancée doesn't trust a to-do that can be quietly un-done, so completing one should be a proper step with no way back. I've collected the rings, I have that errand's id, and I hereby complete it. The description can stay, typo and all."
      - facts: chore.status is a free label
        steps: update; sets status
        says:
          - "I'd just like to change its status, and change it back when the drummer quits. They're only fridge notes!"
          - "We flip the status to and fro as the mood takes us, no rules, so let me simply set it."
        stories:
          - "We've booked the band! I'm the organised half of the couple, with the id of that job on our to-do list, and I'd like to change its marker to done, and change it back when the drummer quits. They're all only fridge notes, so no rules about what follows what."
          - "Groom here. Please don't make a ceremony of our errands, one's enough. Whether any of them says waiting or finished is just a sticker we swap to and fro as we like. I have one's id and want to set its sticker."
  - by: shopkeeper
    about: product
    steps:
      - list; shows name, stock count; sort stock count; where shop_id == me.shop_id
      - update; sets stock count
    says:
      - "Stocktake Sunday, groan. A shopkeeper wants only her own shop's nine hundred products in order of stock count, name and stock count showing, so she can pick one and put its stock count right."
      - "Hello dears, shopkeeper again. Might I have just my shop's products (ever so many) sorted on stock count, with that and the name, and then correct the stock count on one?"
    stories:
      - "Stocktake Sunday, groan. I want just my own shop's nine hundred lines, not everybody else's, in order of how many we've got left, showing that and what each is called. Then I pick one that's wrong and put the number right."
      - "I sell candlesticks through you, and the site says I've six when I've two. Let me correct the number on hand for an article, choosing it from a long list of only the things I sell, ranked by number on hand, with that and its name. Trade price needn't come into it."
