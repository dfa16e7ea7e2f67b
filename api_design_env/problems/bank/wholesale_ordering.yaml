version: 3
world: wholesale_ordering
revision: 1
split: train
brief:
  - "Harbottle & Daughters supplies corner shops, delis and farm stores by the case. What follows is lifted from the trip reports that our sales reps file on Fridays."
  - "We are a grocery wholesaler replacing the carbon-copy order pad. The field team's trip reports are the nearest thing we have to requirements."
model:
  territory:
    fields:
      name: required
      annual target: money
  rep:
    fields:
      territory: link, required
      name: required
      mobile: string
  stockist:
    fields:
      territory: link, required
      trading name: required
      ledger code: unique, server
      channel: convenience|deli|farm|forecourt
      opening hours: string
      credit limit: money, label credit
      overdue balance: money, server
  buyer:
    fields:
      stockist: link, required
      name: required
  product:
    fields:
      title: required
      barcode: required, unique
      aisle: ambient|chilled|drinks|household
      case size: integer
      list price: money, required
      landed cost: money, label margin
      cases available: integer
      spec sheet: binary, bulky
  price agreement:
    fields:
      stockist: link, required
      product: link, required
      agreed price: money, required
    transitions:
      authorise: proposed -> live
      withdraw: live -> withdrawn
  order:
    permanent: true
    fields:
      stockist: link, required
      docket number: unique, server
      delivery date: date, required
      goods value: money, server
    transitions:
      release: held -> released
      dispatch: released -> dispatched
      stop: held|released -> stopped
  order item:
    fields:
      order: link, required
      product: link, required
      cases: integer, required
  invoice:
    permanent: true
    fields:
      stockist: link, required
      invoice number: unique, server
      amount due: money, server
      due date: date, server
  remittance:
    permanent: true
    fields:
      invoice: link, required
      amount: money, required
  damage claim:
    fields:
      order: link, required
      description: required
      snapshot: binary, bulky
      credit value: money
    transitions:
      uphold: lodged -> upheld
  visit:
    fields:
      stockist: link, required
      visit date: date, required
      remarks: string
  prospect:
    fields:
      shop name: required
      town: string
      finder: link to rep
    transitions:
      qualify: cold -> qualified
  show offer:
    fields:
      offer code: required, unique
      discount percent: integer, required
      closing date: date
  range review:
    fields:
      stockist: link, required
      quarter start: date, required
      missed revenue: money, server
roles:
  rep:
    says: "On the road four days a week, covering one territory."
    rules:
      reads stockist if territory_id == me.territory_id; reads order, invoice, price agreement, visit, range review, buyer via stockist; reads order item, damage claim via order; reads remittance via invoice: "A rep's patch ends at the territory line: just the stockists inside it, with their orders, invoices, price agreements, visits, range reviews and buyers, and in turn the order items, damage claims and remittances under those."
      never reads margin: "Margin fields don't leave head office in a rep's car."
      never writes stockist.credit limit, order.release, price agreement.authorise: "No rep sets a stockist's credit limit, releases an order or authorises a price agreement."
  buyer:
    says: "Does the purchasing for one stockist."
    rules:
      reads stockist if id == me.stockist_id; reads order, invoice, price agreement via stockist; reads order item, damage claim via order; reads remittance via invoice: "The trade portal stops at the buyer's own stockist, its orders, invoices and price agreements, plus whichever order items, damage claims and remittances hang from them."
      never reads margin, credit: "Shops aren't told margin or credit fields."
      never reads visit, prospect, range review: "Visits, prospects and range reviews are sales-team paperwork that no buyer sees."
      never writes order.release, damage claim.credit value: "Releasing an order and deciding a damage claim's credit value happen on our side of the counter."
  controller:
    says: "Credit control at head office, for all territories."
  merchandiser:
    says: "Looks after the range at the depot."
    rules:
      never reads credit: "Credit fields aren't shared with the depot."
journeys:
  - by: rep
    about: stockist
    steps:
      - list; shows trading name, overdue balance; filters channel; sort overdue balance
    says:
      - "Planned Monday's route in a lay-by. As a rep I want my couple of thousand stockists narrowed by channel and in order of overdue balance, showing trading name and that balance."
      - "Too many doors to remember. Give the rep their stockists, trading name and overdue balance on each, narrowed to a channel and ranked by the balance owed."
  - by: rep
    about: stockist
    holds: ledger code
    steps:
      - read; shows trading name, opening hours
    says:
      - "Covered Ludlow off an old route card, where a rep gets nothing but the ledger code. Needed that stockist's trading name and opening hours."
    sides:
      - step 1: when tells_forbidden
        says: ["Since the boundaries moved, I must be told whether it's a colleague's door now or a dead code.", "Wasted an hour not knowing if I'd misread it or it was outside my territory. Say which."]
      - step 1: when conceals
        says: ["A leaver mapped our accounts by working through codes, so off-patch ones have to look unissued.", "The directors don't want us able to tell another territory's code from a made-up one."]
  - by: rep
    about: stockist
    holds: id, orders.order items.product.id
    steps:
      - create orders; sets delivery date; with order items (product, cases); shows docket number; when at_once
    says:
      - "Took Mrs Anand's order in her stockroom. Rep has the stockist's id and the id of each product wanted, and sends delivery date and all order items, product and cases, as one piece. Docket number is read out from the reply."
    sides:
      - step 1: when retried
        says: ["Tablet transmitted again when I came up from the cellar and she got two pallets. Never again.", "Out in the hills the tablet keeps resending until acknowledged; only one lorry-load may result."]
      - step 1: when no_retry_key
        says: ["Credit control bins twins before picking, and our pad software has no slot for a one-off marker, so don't insist on one.", "Doubles get spotted while on hold and cost nothing. The tablets can't stamp each attempt and mustn't be made to."]
  - by: rep
    about: stockist
    holds: id
    steps:
      - create visits; sets visit date, remarks
    says:
      - "Before pulling away, the rep logs a visit against the stockist's id: visit date and remarks."
      - "Eleven calls Tuesday. At each the rep, with the stockist's id up, should record a fresh visit with its visit date and any remarks."
  - by: rep
    about: stockist
    holds: id
    steps:
      - list visits; shows visit date, remarks; filters visit date range
    says:
      - "Inherited a farm shop with twenty years of history. From the stockist's id, a rep needs its visits between two visit dates, each giving visit date and remarks."
  - by: rep
    about: visit
    holds: id
    says:
      - "Logged a call at the wrong Spar. Rep has that visit's id and wants rid of it."
    sides:
      - steps: delete
        says: ["It never happened, so delete it outright.", "Nobody audits these; erase the thing, no trace wanted."]
      - facts: visit is permanent
        steps: update; sets remarks
        says: ["Mileage is claimed off visits, so none is ever deleted. Overwriting the remarks is as far as we go.", "Tax office expects every visit kept for good, so I just change its remarks to own up."]
  - by: rep
    about: stockist
    holds: id, price agreements.product.id
    steps:
      - create price agreements; sets product, agreed price
      - by controller; holds price agreements.id; read price agreements; shows agreed price, product.landed cost
      - action authorise; of price agreements
    says:
      - "Cash-and-carry is undercutting us on crisps. With ids for the stockist and the product, the rep proposes a new price agreement at an agreed price. The controller, sent only the agreement's id, weighs that price against the product's landed cost and authorises it."
  - by: buyer
    about: price agreement
    steps:
      - list; shows agreed price, product.title; where status == 'live'
    says:
      - "The buyer at Cotter's has hundreds of price agreements and asked to see just the live ones, agreed price next to product title."
  - by: buyer
    about: product
    holds: barcode
    steps:
      - read; shows title, list price, cases available; when bookmark
    says:
      - "Watched a buyer zap an empty shelf. The barcode alone should form a saveable link to the product's title, list price and cases available."
  - by: buyer
    about: product
    steps:
      - list; shows title, list price; search; filters aisle
    says:
      - "Complaint in Hereford: a buyer can't search our products by typing a word, narrowed by aisle, and get title and list price."
    sides:
      - step 1: when pages
        says: ["He treats it like the printed book: straight to page 60, total at the top.", "She wants to know how many hits there are and flick to any sheet by its number."]
      - step 1: when feed
        says: ["Christmas lines are loaded all day while he thumbs downward, and he's sick of meeting the same tin twice.", "The depot inserts lines as she's browsing on and on; that can't be allowed to skip or double any."]
  - by: buyer
    about: order
    holds: id
    steps:
      - action stop
    says:
      - "Freezer died at the Tenbury shop. Their buyer, holding the order's id, needs to stop it."
    sides:
      - facts: order.stop needs a reason
        says: ["It comes off my commission, so a reason is compulsory whenever one is stopped.", "Sales director won't have a stop accepted unless a reason comes with it."]
      - says: ["Shopkeepers hate explaining themselves, and we don't collect an explanation.", "No inquest, please. Stopping is the whole of it."]
  - by: buyer
    about: order
    holds: docket number
    steps:
      - create damage claims; sets description
      - by controller; holds damage claims.id; update damage claims; sets credit value
      - action uphold; of damage claims
    says:
      - "Forklift through the olive oil. Going only on the order's docket number, the buyer lodges a damage claim with a description. Its id reaches the controller, who fills in a credit value and then upholds it."
  - by: rep
    about: damage claim
    holds: id
    steps:
      - update; sets snapshot
    says:
      - "Saw the crushed cases myself. A rep with the damage claim's id ought to be able to upload a snapshot to it."
  - by: buyer
    about: invoice
    steps:
      - list; shows invoice number, amount due, due date; sort due date
    says:
      - "Every buyer I met does the books on Sunday, and wants years of their invoices in order of due date, with invoice number, amount due and due date."
  - by: rep
    about: invoice
    holds: invoice number
    steps:
      - create remittances; sets amount; when retried
    says:
      - "Collected cash in Clun. Rep keys the invoice number, having nothing else, and enters a remittance for the amount. If the tablet sends it over again, the shop must be credited once."
  - by: controller
    about: order
    steps:
      - list; shows docket number, goods value, stockist.credit limit; where status == 'held'
      - update; sets delivery date
    says:
      - "Sat in with the controller. She goes down the long run of held orders only (docket number, goods value, the stockist's credit limit) and puts back the delivery date on a ticked bunch."
    sides:
      - step 2: when all_or_nothing
        says: ["A bunch is one lorry, which won't leave part-full: one refusal and no date moves.", "The ticks stand or fall together, as a chain's branches share a single guarantee."]
      - step 2: when one_by_one
        says: ["A dud among them shouldn't strand my other shops; she just needs each one's result.", "Each is its own decision, with its own yes or no back to her."]
  - by: controller
    about: stockist
    holds: id
    steps:
      - update; sets credit limit
    says:
      - "Asked for more headroom for Pugh's. The controller takes the stockist's id and changes its credit limit."
    sides:
      - step 1: when contended
        says: ["Last time a second controller, working from an older figure, flattened it unawares. That save should have been turned back.", "Two of them review the same shops, so a change based on an outdated view has to be rejected."]
      - step 1: when never_reads
        says: ["It's really done by the insurer's overnight job under her login, which pushes figures blind and looks nothing up.", "Her spreadsheet macro holds the id and the figure, and is incapable of downloading anything beforehand."]
  - by: rep
    about: order
    holds: id
    steps:
      - read; shows status, stockist.trading name
    says:
      - "Got collared about a late drop. From the order's id a rep needs its status and the stockist's trading name."
    sides:
      - step 1: shows stockist.credit limit; when one_trip
        says: ["Their credit limit as well, the lot in one download, because Radnorshire gives you one bar for ten seconds.", "Throw in the stockist's credit limit. I can't stand there through a second round trip."]
      - facts: rep never reads stockist.credit limit
        says: ["Someone blurted a credit limit in front of customers, so reps are now barred from seeing any stockist's.", "A stockist's credit limit is withheld from every rep, on the insurer's orders."]
  - by: buyer
    about: invoice
    steps:
      - watch
      - read; shows invoice number, amount due
    says:
      - "The buyer for Marches Co-op wants their accounts package to learn of each new invoice and pull its invoice number and amount due."
    sides:
      - step 1: when push
        says: ["It's hosted, will take a call from us, and they expect that call as we raise it.", "Their IT lad has a listener ready and won't accept any lag."]
      - step 1: when poll
        says: ["It lives on a back-office PC that accepts nothing inbound, and would ask hourly for whatever's newer.", "No way to contact that machine; it dials out at closing time to catch up on changes."]
  - by: rep
    about: stockist
    holds: id
    steps:
      - create range reviews; sets quarter start; shows missed revenue
    says:
      - "Best closer I've got: the rep, from a stockist's id, runs a new range review for a quarter start and quotes the missed revenue."
    sides:
      - step 1: when at_once
        says: ["I have the owner's attention for a minute, so the number must come back as I press the button.", "It's a quick subtraction, and no use unless the same reply carries it."]
      - step 1: when later
        then: read range reviews; shows missed revenue
        says: ["It grinds through every comparable shop for half an hour; I'd start it at breakfast and look on arrival.", "Takes the depot computer ages, so I kick it off and collect the number afterwards."]
  - by: rep
    about: prospect
    steps:
      - list; shows shop name, town; filters town
    says:
      - "Spare afternoon in Leominster. Rep browses the big file of prospects, narrowed by town, for shop name and town."
    sides:
      - facts: rep reads prospect if finder_id == me
        says: ["After the poaching row, a prospect is visible to the rep who is its finder and no other rep.", "Bounty goes to the finder, so each rep is confined to prospects they found."]
      - says: ["Leads are pooled: whoever found them, we all get the lot.", "Include what the other reps turned up, or we'll knock on the same door."]
  - by: rep
    about: show offer
    holds: offer code
    steps:
      - read; shows discount percent, closing date
    says:
      - "Owner waved a trade-fair flyer at me. With just the offer code, a rep checks the show offer's discount percent and closing date."
    sides:
      - step 1: when bookmark
        says: ["We printed it on a banner, so build it into a link I can text round.", "Hardly confidential. I'd keep that very page among my favourites."]
      - facts: show offer.offer code is secret
        says: ["Whoever knows an offer code gets the deal, so it can't be left lying in browser history.", "These offer codes are confidential to one chain and must stay out of any logged address."]
  - by: merchandiser
    about: product
    steps:
      - create; sets title, barcode, list price, landed cost
    says:
      - "Three shops asked for Welsh kombucha. Would the merchandiser please add the product, with title, barcode, list price and landed cost."
  - by: merchandiser
    about: order
    holds: docket number
    steps:
      - list order items; shows cases, product.title; when few
      - action dispatch; when tells_conflict
      - by buyer; holds docket number; read; shows status, delivery date
    says:
      - "Depot morning. The merchandiser has only a docket number, checks that order's order items (thirty at most; cases, product title) and dispatches it, needing 'unknown docket' kept distinct from 'not released yet'. The buyer uses the same number to see status and delivery date."
