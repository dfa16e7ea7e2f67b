staff:
  editor: [manuscript, author, series, appendix, edition]
  production controller: [print run, edition, appendix, manuscript, ebook conversion]
  rights manager: [author, manuscript, royalty statement, edition, bookseller, ebook conversion]
  sales manager: [bookseller, edition, series, print run, royalty statement]
outsider:
  literary agent: [manuscript, edition, series]
device: {name: press counter, resource: print run, reports: [copies printed]}
resources:
  manuscript:
    label: working title
    code: submission number
    links: [author]
    adds: {advance: money}
    choices: {genre: [crime, romance, biography, history]}
    flow: [submitted, assess, assessed, acquire, acquired]
    exit: [decline, declined]
    edits: [working title, word count, synopsis, advance]
    commercial: [advance]
    bulky: full text file
  author:
    label: full name
    code: email address
    adds: {home address: string, phone number: string}
    flow: [prospective, approach, approached, sign, signed]
    exit: [drop, dropped]
    edits: [pen name, debut, royalty rate, home address]
    personal: [home address, phone number]
    commercial: [royalty rate]
    bulky: publicity photo
  edition:
    label: ISBN
    code: ISBN
    links: [series]
    choices: {format: [hardback, paperback, large print]}
    flow: [planned, announce, announced, publish, published]
    exit: [cancel, cancelled]
    edits: [cover price, page count, publication date]
    bulky: page proofs
  print run:
    label: order number
    code: order number
    adds: {copies printed: integer}
    choices: {paper stock: [bookwove, coated, recycled]}
    flow: [quoted, authorise, authorised, receive, received]
    exit: [cancel, cancelled]
    edits: [quantity, delivery date, copies printed, unit cost]
    commercial: [unit cost]
  bookseller:
    label: trading name
    code: account number
    adds: {buyer mobile: string}
    flow: [prospective, vet, vetted, onboard, onboarded]
    exit: [refuse, refused]
    edits: [territory, independent, discount rate, credit limit]
    personal: [buyer mobile]
    commercial: [discount rate, credit limit]
  series:
    label: title
    code: title
    choices: {audience: [children, young adult, adult]}
    flow: [proposed, launch, launched, conclude, concluded]
    exit: [shelve, shelved]
    edits: [planned volumes, audience, description]
  appendix:
    label: heading
    code: production number
    links: [author]
    flow: [drafted, typeset, in proof, approve, approved]
    exit: [cut, dropped]
    edits: [heading, sequence number, page count, illustrated]
  royalty statement:
    label: period
    adds: {copies returned: integer}
    commercial: [earnings]
  ebook conversion:
    label: source URL
    choices: {target format: [epub, mobi, pdf]}
