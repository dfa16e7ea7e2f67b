version: 3
world: photo_sharing
revision: 1
split: train
brief:
  - "Storyboard for Lumen, a place to share photographs with followers, family albums and the odd print. The drawings are on the studio wall; these are the captions underneath."
  - "Captions from the designer's boards for Lumen, our photo-sharing app. One caption a scene. Imagine the pencil sketches."
model:
  member:
    fields:
      handle: unique, required
      bio: string
      birthday: date, label intimate
  follow:
    fields:
      follower: link to member, required
      followed handle: required
  photo:
    fields:
      member: link, required
      caption: string
      audience: public|private, required
      thumbnail url: string, server
      original: binary, bulky
      location: string, label intimate
      taken time: datetime
      heart count: integer, server
      nudity score: number, server, label screening
    transitions:
      archive: showing -> archived
      suppress: showing -> suppressed
  comment:
    fields:
      photo: link, required
      author: link to member, required
      words: required
    transitions:
      hide: shown -> hidden
  heart:
    fields:
      photo: link, required
      member: link, required
  album:
    fields:
      owner: link to member, required
      title: required
      story: string
      share slug: unique, server
  invitee:
    fields:
      album: link, required
      member: link, required
    transitions:
      join: invited -> joined
  placement:
    fields:
      album: link, required
      photo: link, required
      position: integer
  frame:
    fields:
      album: link, required
      room: required
      battery level: integer
  montage:
    fields:
      album: link, required
      soundtrack: required
      video url: string, server
  print order:
    permanent: true
    fields:
      member: link, required
      postal address: required
      price: money, server
      parcel number: string
    transitions:
      ship: ordered -> shipped
  print:
    fields:
      print order: link, required
      photo: link, required
      size: small|large|poster, required
  flag:
    fields:
      photo: link, required
      concern: spam|nudity|copyright, required
      reviewer: link
  reviewer:
    fields:
      name: required
  challenge:
    fields:
      theme: required
      entry word: unique, required
      closing date: date
    transitions:
      launch: sketched -> launched
roles:
  passerby:
    anonymous: true
    rules:
      reads photo if audience == 'public' and status == 'showing'; reads comment via photo: "Through the shop window: photos that are both public and showing, and the comments on those. Nothing behind."
      never reads intimate, screening, album, invitee, placement, frame, montage, print order, print, flag, follow:
  member:
    rules:
      reads photo if member_id == me or (audience == 'public' and status == 'showing'); reads comment, heart via photo: "In view: every photo of their own, plus other people's when public and showing. Comments and hearts appear wherever their photo does."
      writes photo if member_id == me; writes member if id == me: "A photo is retouched only by the member it belongs to, a member's profile only by that member."
      writes comment if author_id == me; writes heart if member_id == me: "Of comments and hearts, they add, alter and remove just their own, and only while the photo is still in view: once it slips out of sight, even their own are out of reach."
      reads album if owner_id == me or invitees.member_id == me; reads placement, invitee, montage, frame via album: "An album opens for its owner and its invitees, and brings its placements, invitees, montages and frames along. Once it is open, an invitee has as free a hand in it as the owner."
      reads photo.location if member_id == me; reads member.birthday if id == me: "Location is revealed on their own photos only; birthday on their own profile only."
      reads print order if member_id == me; reads print via print order; reads follow if follower_id == me: "Print orders they placed, the prints inside, follows where they're the follower. No one else's."
      never reads screening:
      never writes photo.suppress, print order.ship, challenge:
  frame:
    says: "A picture frame on a mantelpiece, paired with one album."
    rules:
      reads placement if album_id == me.album_id; reads album if id == me.album_id; reads frame if id == me: "Its whole world: the paired album, that album's placements, and its own frame record."
      reads photo if placements.album_id == me.album_id: "Photos reach it only by having a placement in the paired album."
      never reads intimate, screening, comment, print order, print, flag, follow:
  printer:
    says: "The darkroom we send print orders to."
    rules:
      never reads intimate, screening, comment, album, flag, follow:
  reviewer:
    rules:
      never reads intimate, print order, print:
  editor:
    says: "Runs the weekly challenges."
    rules:
      never reads intimate, screening, print order, print, flag, album:
journeys:
  - by: passerby
    about: photo
    steps:
      - list; shows thumbnail url, caption; search; sort heart count
    says:
      - "Wide shot, bus shelter. A passerby types 'fog' into search. A wall of photos fades up, ordered by heart count, each a thumbnail url and a caption."
    sides:
      - step 1: when feed
        says:
          - "The wall has no bottom. New pictures drift in as she glides, yet none comes by twice and none is lost."
          - "Arrow pointing down, forever. Margin note: uploads keep raining in; her spot must stay put."
      - step 1: when pages
        says:
          - "Drawn like a contact sheet: 'sheet 3 of 58', and her finger landing directly on 41."
          - "Along the foot, a row of numerals to leap between, and the full count in small grey type."
  - by: passerby
    about: member
    holds: handle
    steps:
      - read; shows bio; when bookmark
      - list photos; shows thumbnail url
    says:
      - "Gallery wall, a card with a link ending in a handle. A passerby, knowing only that, taps through: the member's bio. Tilt down to that member's photos, years of them, each a thumbnail url."
  - by: member
    about: photo
    steps:
      - create; sets caption, audience, original
    says:
      - "Clifftop, wind. A member posts a new photo: uploads the original, with a caption and an audience."
    sides:
      - step 1: when retried
        says:
          - "Signal flickers. The phone tries again, and again. Cut to her grid: one picture, not three."
          - "Inset: the send repeats itself after a dropout. Big red cross over a sketch of identical twins."
      - step 1: when no_retry_key
        says:
          - "It's sent by the camera itself, too simple to tag each attempt. A stray copy? She shrugs."
          - "Margin: copies are harmless here, and the share sheet can't give a send its own serial, so never ask for one."
  - by: member
    about: photo
    holds: id
    steps:
      - read; shows caption, original
    says:
      - "Close on a chat bubble holding a photo's id, nothing more. The member taps. Caption and full original bloom across the glass."
    sides:
      - step 1: when conceals
        says:
          - "Alternate ending, two panels drawn identically: one for a picture kept from him, one for a picture that never was."
          - "If it isn't his to see: plain fog. The very same fog as when nothing's there."
      - step 1: when tells_forbidden
        says:
          - "Two sad paths, two drawings: a padlock when it's there but not for him, an empty hook when it isn't there."
          - "Otherwise a closed curtain (exists, kept private) or a blank wall (no such picture). The app must know which to draw."
  - by: member
    about: photo
    holds: id
    steps:
      - list comments; shows words, author.handle
      - create comments; sets words
    says:
      - "Sofa, evening. From just a photo's id, the member unrolls a very long ribbon of comments, words and the author's handle. Thumbs move. A new comment: her words."
  - by: member
    about: photo
    holds: id
    steps:
      - create hearts
    says:
      - "Extreme close-up: double tap. With only the photo's id beneath her thumb, a member adds a heart."
      - "One beat, no dialogue. A member, a photo's id, a new heart floating up from it."
  - by: member
    about: comment
    holds: id
    says:
      - "Morning after. A member winces at a comment he wrote; the screen holds only its id."
    sides:
      - steps: delete
        says:
          - "It crumbles to dust. Deleted, with nothing kept backstage."
          - "Eraser crumbs on the panel: rubbed out for ever."
      - facts: comment is permanent
        steps: action hide
        says:
          - "He hides it. Cutaway to a vault, where every comment is kept always, for safety cases."
          - "A veil slides over: hidden. Footnote: comments can't be destroyed, by anyone."
  - by: member
    about: photo
    steps:
      - list; shows thumbnail url, taken time; filters taken time range; where member_id == me
      - update; sets audience
    says:
      - "Night before a job interview. A member views only her own photos, thousands, pinched to a span of taken time, each a thumbnail url with its taken time. She lassoes dozens and changes their audience."
    sides:
      - step 2: when all_or_nothing
        says:
          - "They flip as one sheet. If a single tile sticks, the entire sheet stays as it was."
          - "Storyboard rule: there is no panel where some have changed and some haven't."
      - step 2: when one_by_one
        says:
          - "Tiles turn over separately. Two refuse and wear a small orange dot; the others stay turned."
          - "A tick or a cross lands on each, and a cross never undoes a neighbour's tick."
  - by: member
    about: album
    steps:
      - create; sets title, story; shows share slug
    says:
      - "Kitchen table, holiday just over. A member begins a new album, giving it a title and a story. A share slug appears like a luggage tag."
      - "Blank cover. The member writes a title, then a story. The album now exists, and shows off its share slug."
  - by: member
    about: album
    holds: id, placements.photo.id
    steps:
      - create placements; sets photo, position
      - by frame; holds placements.id; read placements; shows position, photo.thumbnail url
      - read placements.photo; shows original
    says:
      - "Mid-drag. The member holds two ids, an album's and a photo's, and no more. Drop: a new placement sets that photo into the album at a position. Miles away, the album's frame is handed only the placement's id. It shows position and the photo's thumbnail url, then sharpens to that photo's original."
  - by: member
    about: album
    holds: id
    steps:
      - update; sets story
    says:
      - "A member rewrites an album's story, having begun with only its id."
    sides:
      - step 1: when contended
        says:
          - "Split screen: two sisters, same paragraph. The second to save gets a gentle 'this changed under you' and nothing is overwritten."
          - "Meanwhile, in another city, Dad has already edited it. Her older draft bumps against the glass and is turned away."
      - step 1: when never_reads
        says:
          - "She's dictating to a smart pen. It speaks to us; it cannot listen or look."
          - "Sketch of a one-way arrow from her journal app, which can't load the album before sending."
  - by: member
    about: album
    holds: share slug
    steps:
      - read; shows title, story
    says:
      - "Wedding breakfast. A member who's been invited has only the album's share slug, and arrives at its title and story."
    sides:
      - step 1: when bookmark
        says:
          - "Detail: the slug sits in plain sight in the address bar. She pins it to her home screen."
          - "It's printed on the napkins as part of a link, to be opened again for years."
      - facts: album.share slug is secret
        says:
          - "She cups a hand over the keys. The share slug is a secret, and never shows in an address."
          - "Drawn as a row of dots: the share slug is whispered, secret, absent from links and logs."
  - by: member
    about: album
    holds: id
    steps:
      - create montages; sets soundtrack; shows video url
    says:
      - "Birthday surprise. With an album's id and nothing else, a member picks a soundtrack for a new montage. The payoff is its video url."
    sides:
      - step 1: when later
        then: read montages; shows video url
        says:
          - "Clock wipe: ten minutes of rendering. He bakes a cake, returns, and finds it ready."
          - "First a little developing tray, 'we've started'. Much later, another panel: he opens it and there it is."
      - step 1: when at_once
        says:
          - "Same panel, no cut. It arrives with the answer to his tap."
          - "No waiting scene was drawn, because the reply already carries it."
  - by: frame
    about: placement
    steps:
      - watch
      - read; shows position, photo.original
    says:
      - "Grandma's mantelpiece. The frame senses a new or changed placement, then gathers its position and the photo's original."
    sides:
      - step 1: when push
        says:
          - "A lightning bolt from our cloud to the address it left with us. She sees the baby seconds after."
          - "It never asks. We knock, at a door it has registered, right then."
      - step 1: when poll
        says:
          - "E-ink, asleep, unreachable. Each dawn it wakes and asks what it has missed."
          - "Arrows only ever leave the house: hourly, 'anything different since I last came?'"
  - by: frame
    about: frame
    holds: id
    steps:
      - update; sets battery level; when never_reads
    says:
      - "Tiny panel. With its last drop of power the frame sends its battery level against its own id. No energy to look anything up first."
  - by: frame
    about: placement
    steps:
      - list; shows position, photo.thumbnail url; sort position
    says:
      - "Unboxing. The frame walks through its album's placements, several thousand, in order of position, taking each one's position and the photo's thumbnail url."
  - by: member
    about: print order
    holds: prints.photo.id
    steps:
      - create; sets postal address; with prints (photo, size); shows price; when retried
      - by printer; holds id; read; shows postal address
      - update; sets parcel number
      - action ship
    says:
      - "Four panels. One: a member, holding only some photo ids, sends a new print order, postal address and prints (photo, size) together, and sees the price; a nervous resend mustn't buy it twice. Two: the printer, with just the order's id, reads the postal address. Three: enters a parcel number. Four: ships it."
  - by: member
    about: photo
    holds: id
    steps:
      - create flags; sets concern
      - by reviewer; holds id; read; shows original, nudity score
      - action suppress
    says:
      - "A frown. The member, with just a photo's id, raises a flag naming the concern. Cut to a quiet office: a reviewer, passed only that photo id, studies the original and the nudity score, and suppresses the photo."
    sides:
      - facts: photo.suppress needs a reason
        says:
          - "The suppress button stays grey until a reason is written."
          - "Insert shot: the reason box, compulsory whenever anything is suppressed."
      - says:
          - "That last step is a single keystroke, with no form after."
          - "She explains nothing; there's nowhere to."
  - by: reviewer
    about: flag
    steps:
      - list; shows concern, photo.thumbnail url; filters concern
    says:
      - "Over the shoulder. A reviewer faces a tall stack of flags, narrows it to one concern, sees each concern beside the photo's thumbnail url."
    sides:
      - facts: reviewer reads flag if reviewer_id == me
        says:
          - "Booths with high walls: a flag exists only for the reviewer it names, on every screen."
          - "To spare their eyes, no reviewer can reach a flag unless it was dealt to them."
      - says:
          - "One long table, one stack. Everyone's are in it."
          - "Pull back: the whole team is looking at the same complete pile, whoever each was dealt to."
  - by: editor
    about: challenge
    holds: id
    says:
      - "Monday, coffee ring on the desk. The editor has a challenge's id and nothing more."
    sides:
      - steps: action launch
        says:
          - "She launches it. Confetti. A one-time ceremony, only for one that's still sketched."
          - "A big lever marked Launch, with a ratchet: it goes one way."
      - facts: challenge.status is a free label
        steps: update; sets status
        says:
          - "She swaps its status like a fridge magnet. Swaps it back. Nothing minds."
          - "Its status is only a coloured sticker, and she sticks on whichever she fancies."
  - by: passerby
    about: challenge
    holds: entry word
    steps:
      - read; shows theme, closing date
    says:
      - "Poster in a camera shop, bearing one entry word. A passerby types just that and meets the challenge: theme, closing date."
  - by: member
    about: invitee
    steps:
      - list; shows album.title; where member_id == me and status == 'invited'; when few
      - action join
    says:
      - "A few envelopes on a doormat, never many: only the invitee records that name this member and are still at invited, each wearing its album's title. She opens one and joins."
  - by: member
    about: follow
    steps:
      - list; shows followed handle
      - delete
    says:
      - "Spring cleaning. A member drifts through her follows, a couple of thousand, each just a followed handle. Snip: one is deleted."
  - by: printer
    about: print order
    steps:
      - list; shows postal address; where status == 'ordered'
      - list prints; shows size, photo.thumbnail url; when few
    says:
      - "Red safelight. The printer scans just the print orders still at ordered, a long rail of them, each labelled with its postal address. Lifts one down: a handful of prints, with size and the photo's thumbnail url."
  - by: reviewer
    about: photo
    holds: id
    says:
      - "Two desks, one photo. Each person starts from its id alone."
    sides:
      - by: reviewer, editor
        steps: read; shows caption, member.handle
        says:
          - "Reviewer and editor, mirror images: the same caption, the same member handle."
          - "Trace one screen for both editor and reviewer: caption, and the handle of the member who posted."
      - facts: editor never reads photo.heart count
        steps:
          - read; shows caption, heart count
          - by editor; holds id; read; shows caption
        says:
          - "The reviewer's screen: caption and heart count. The editor's: caption only. Editors judge blind and never see a heart count."
          - "Reviewer and editor both get the caption. Heart count glows for the reviewer, and is kept from the editor always."
