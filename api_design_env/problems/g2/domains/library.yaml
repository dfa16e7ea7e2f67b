staff:
  librarian: [book, reading list, copy, shelf, hold, bibliographic import]
  circulation clerk: [hold, patron, copy, fine, book, condition note]
  branch manager: [patron, fine, shelf, reading list, book]
  cataloguer: [copy, book, shelf, condition note, bibliographic import]
outsider:
  schoolteacher: [reading list, book, copy]
device: {name: inventory robot, resource: shelf, reports: [item count]}
resources:
  book:
    label: title
    code: ISBN
    adds: {supplier price: money}
    choices: {genre: [fiction, biography, history, science]}
    flow: [suggested, order, ordered, catalogue, catalogued]
    exit: [decline, declined]
    edits: [title, genre, publication year, supplier price]
    commercial: [supplier price]
    bulky: cover scan
  patron:
    label: full name
    code: card number
    adds: {home address: string, date of birth: date}
    flow: [registered, verify, verified, enrol, enrolled]
    exit: [bar, barred]
    edits: [home branch, borrowing limit, email address, home address]
    personal: [email address, home address, date of birth]
    bulky: application form scan
  copy:
    label: barcode
    code: barcode
    links: [shelf]
    adds: {purchase price: money}
    choices: {condition: [new, good, worn, damaged]}
    flow: [received, tag, tagged, shelve, shelved]
    exit: [reject, rejected]
    edits: [condition, reference only, replacement cost]
    commercial: [replacement cost, purchase price]
  hold:
    label: requested title
    code: slip number
    links: [book]
    adds: {contact phone: string}
    choices: {notification method: [email, text message, phone]}
    flow: [placed, confirm, confirmed, fulfil, fulfilled]
    exit: [cancel, cancelled]
    edits: [pickup branch, expiry date, notification method, contact phone]
    personal: [contact phone]
  fine:
    label: notice number
    code: notice number
    links: [copy]
    flow: [assessed, issue, issued, collect, paid]
    exit: [waive, waived]
    edits: [amount, due date, days overdue]
  reading list:
    label: title
    code: title
    choices: {audience: [children, teens, adults]}
    flow: [drafted, publish, published, retire, retired]
    exit: [abandon, abandoned]
    edits: [theme, audience, minimum age, staff pick]
    bulky: printable booklet
  shelf:
    label: location code
    code: location code
    adds: {item count: integer}
    flow: [installed, stock, stocked, audit, audited]
    exit: [close, closed]
    edits: [section, call range, capacity, item count]
  condition note:
    label: observation
    choices: {severity: [minor, moderate, severe]}
  bibliographic import:
    label: source URL
