staff:
  head waiter: [reservation, dining table, menu, dish, garnish]
  chef: [dish, garnish, menu, produce delivery, waste entry, supplier]
  shift manager: [dining table, reservation, demand forecast, waste entry, produce delivery]
  purchasing manager: [supplier, produce delivery, demand forecast, waste entry, dish]
outsider:
  hotel concierge: [menu, dish, dining table]
device: {name: temperature probe, resource: produce delivery, reports: [arrival temperature]}
resources:
  reservation:
    label: guest name
    code: confirmation code
    links: [menu]
    adds: {guest phone: string, dietary notes: string, deposit: money}
    choices: {occasion: [birthday, anniversary, business, casual]}
    flow: [requested, confirm, confirmed, seat, seated]
    exit: [decline, declined]
    edits: [party size, arrival time, high chair, guest phone]
    personal: [guest phone, dietary notes]
    commercial: [deposit]
  dish:
    label: name
    code: name
    links: [supplier]
    adds: {ingredient cost: money}
    choices: {course: [starter, main, side, dessert]}
    flow: [proposed, trial, trialled, launch, on sale]
    exit: [shelve, shelved]
    edits: [price, calories, course, ingredient cost]
    commercial: [ingredient cost]
    bulky: plating photo
  menu:
    label: title
    code: title
    adds: {target margin: number}
    choices: {meal period: [breakfast, lunch, dinner], season: [spring, summer, autumn, winter]}
    flow: [drafted, approve, approved, publish, published]
    exit: [scrap, scrapped]
    edits: [start date, course count, meal period, fixed price]
    commercial: [target margin]
    bulky: print artwork
  dining table:
    label: floor label
    code: floor label
    choices: {section: [main room, bar, terrace], shape: [round, square, rectangular]}
    flow: [free, lay, laid, assign, occupied]
    exit: [block, blocked]
    edits: [seat count, section, minimum spend]
    commercial: [minimum spend]
  supplier:
    label: trading name
    code: account number
    adds: {credit limit: money}
    choices: {category: [meat, fish, vegetables, dry goods]}
    flow: [proposed, vet, vetted, approve, approved]
    exit: [reject, rejected]
    edits: [lead days, category, phone number, credit limit]
    personal: [phone number]
    commercial: [credit limit]
    bulky: hygiene certificate
  produce delivery:
    label: docket number
    code: docket number
    adds: {arrival temperature: number}
    flow: [expected, receive, received, accept, accepted]
    exit: [cancel, cancelled]
    edits: [expected date, crate count, arrival temperature, invoice total]
    commercial: [invoice total]
    bulky: docket scan
  garnish:
    label: name
    code: prep code
    links: [supplier]
    choices: {prep station: [larder, grill, sauce, pastry]}
    flow: [proposed, taste, tasted, approve, approved]
    exit: [drop, dropped]
    edits: [portion weight, prep station, surcharge]
  waste entry:
    label: reason
    adds: {service period: string}
    choices: {service period: [breakfast, lunch, dinner]}
    commercial: [cost]
  demand forecast:
    label: start date
