version: 3
id: conference_peer_review
level: 6
brief: |
  RFC 14: An API for the review system
  State: accepted, awaiting an interface design

  1. Motivation

  Submissions passed 8,000 this year. The present system renders everything on the server, and has
  twice broken anonymity by reusing a chair's view for a reviewer. We propose to replace it with an
  API and three thin clients, one for each role: author, reviewer and chair.

  2. Schema

  Each table has a generated id, omitted here. GENERATED means that the server alone writes the
  column, and LARGE that it is bulky.

      track
        name              text NOT NULL
        deadline          timestamp

      paper
        track             -> track NOT NULL
        title             text NOT NULL
        author names      text NOT NULL
        manuscript        file NOT NULL LARGE
        paper number      text UNIQUE GENERATED
        withdrawal token  text UNIQUE GENERATED
        mean score        decimal GENERATED
        committee summary text
        status            submitted | accepted | rejected | withdrawn

      referee
        full name         text NOT NULL
        email             text NOT NULL UNIQUE
        affiliation       text

      review
        paper             -> paper NOT NULL
        referee           -> referee NOT NULL
        score             integer
        comments          text
        private remarks   text
        status            assigned | filed | declined

      similarity scan
        paper             -> paper NOT NULL
        corpus            published | preprints NOT NULL
        overlap percent   decimal GENERATED

      session
        track             -> track
        room              text
        start time        timestamp

  A referee row is the profile of a person who signs in with the reviewer role.

  3. State machines

  The first status listed above is the initial one, and these are the only transitions.

      paper   accept    submitted -> accepted
              reject    submitted -> rejected               reason required
              withdraw  submitted or accepted -> withdrawn
      review  file      assigned -> filed
              decline   assigned -> declined                reason required

  4. Anonymity

  4.1. A reviewer MUST NOT learn a paper's author names. To avoid anchoring, a reviewer MUST NOT learn
  its mean score either.

  4.2. An author MUST NOT learn any column of referee (full name, email, affiliation), a review's
  private remarks, or a paper's committee summary. Scores and comments are meant for them.

  4.3. Chairs are exempt from 4.1 and 4.2.

  5. Authority

  Accepting and rejecting a paper, and writing its committee summary, are reserved to chairs.
  Withdrawing is reserved to authors. Filing and declining a review, and writing its score, comments
  and private remarks, are reserved to reviewers: not even a chair may do these.

  6. Security considerations

  The withdrawal token is mailed to the submitter by a separate service, and is a bearer secret. The
  paper number is public.

  Who reviews what is itself confidential. Whenever a reviewer opens or acts on a review by an id
  that they were handed, one that belongs to someone else MUST be indistinguishable from one that does
  not exist.

  Papers and reviews are retained for appeals and MUST NOT be destroyed, withdrawn papers included.

  7. Operational notes

  Our gateway cuts any request at 30 seconds. A similarity scan runs for 10 to 20 minutes.

  During the committee meeting several chairs type into the same committee summary. A save based on
  an older copy MUST be refused. No other write has this problem.

  8. Required flows

  The inputs named in a flow are all that its client has.
model:
  track:
    fields:
      name: required
      deadline: datetime
  paper:
    permanent: true
    fields:
      track: link, required
      title: required
      author names: required
      manuscript: binary, required, bulky
      paper number: unique, server
      withdrawal token: unique, server, secret
      mean score: number, server
      committee summary: string
      status: submitted|accepted|rejected|withdrawn
    transitions:
      accept: submitted -> accepted
      reject: submitted -> rejected, needs a reason
      withdraw: submitted|accepted -> withdrawn
  referee:
    fields:
      full name: required
      email: required, unique
      affiliation: string
  review:
    permanent: true
    fields:
      paper: link, required
      referee: link, required
      score: integer
      comments: string
      private remarks: string
      status: assigned|filed|declined
    transitions:
      file: assigned -> filed
      decline: assigned -> declined, needs a reason
  similarity scan:
    fields:
      paper: link, required
      corpus: published|preprints, required
      overlap percent: number, server
  session:
    fields:
      track: link
      room: string
      start time: datetime
roles:
  author:
    rules:
      - never reads referee.full name, referee.email, referee.affiliation, review.private remarks,
        paper.committee summary
      - never writes paper.committee summary, review.score, review.comments, review.private remarks,
        paper.accept, paper.reject, review.file, review.decline
  reviewer:
    record: referee
    rules:
      - reads review if referee_id == me
      - never reads paper.author names, paper.mean score
      - never writes paper.committee summary, paper.accept, paper.reject, paper.withdraw
  chair:
    rules:
      - never writes review.score, review.comments, review.private remarks, paper.withdraw, review.file,
        review.decline
journeys:
  - says: >-
      F1 (author; input: none). Lists the tracks, a short list of about ten, with the name and
      deadline of each. Selects one and creates a paper in it, supplying title, author names and
      manuscript. The paper number MUST come back in that same reply.
    by: author
    about: track
    steps:
      - list; shows name, deadline; when few
      - create papers; sets track, title, author names, manuscript; shows paper number; when at_once
  - says: >-
      F2 (author; input: a paper number). Views the paper's title and status. The decision email
      points at this view, so it MUST open from a plain link. Then lists that paper's reviews, a short
      list of at most six, with score and comments.
    by: author
    about: paper
    holds: paper number
    steps:
      - read; shows title, status; when bookmark
      - list reviews; shows score, comments; when few
  - says: "F3 (author; input: a withdrawal token). Withdraws the paper that the token belongs to."
    by: author
    about: paper
    holds: withdrawal token
    steps:
      - action withdraw
  - says: >-
      F4 (reviewer; input: their own referee id). Lists that referee's reviews, a short list, with the
      status of each and its paper's title. Selects one and reads its paper's manuscript.
    by: reviewer
    about: referee
    holds: id
    steps:
      - list reviews; shows status, paper.title; when few
      - read reviews.paper; shows manuscript
  - says: >-
      F5 (reviewer; input: a review id, handed over in a reminder). Edits the review's score, comments
      and private remarks, and afterwards files it.
    by: reviewer
    about: review
    holds: id
    steps:
      - update; sets score, comments, private remarks; when conceals
      - action file; when conceals
  - says: >-
      F6 (reviewer; input: a review id, handed over in an invitation). Opens the review to see its
      status and its paper's title, and declines it.
    by: reviewer
    about: review
    holds: id
    steps:
      - read; shows status, paper.title; when conceals
      - action decline; when conceals
  - says: >-
      F7 (chair; input: a paper number and a referee's email). Assigns the paper by creating a review
      that links it to that referee.
    by: chair
    about: review
    holds: paper.paper number, referee.email
    steps:
      - create; sets paper, referee
  - says: >-
      F8 (chair; input: none). Lists papers filtered by status and mean score, showing title, author
      names and the track's name. The meeting calls out page numbers, so any page MUST be reachable
      directly, with the total on display. Selects a few hundred and accepts them. Notifications go out
      together: if one of the selection cannot be accepted, none may be.
    by: chair
    about: paper
    steps:
      - list; shows title, author names, track.name; filters status, mean score; when pages
      - action accept; when all_or_nothing
  - says: >-
      F9 (chair; input: a paper id). Opens the paper's title and committee summary. Conflicts of
      interest bar each chair from some papers, and on opening the client MUST be able to say "you are
      conflicted" as distinct from "no such paper". Lists the paper's reviews (again short) with
      score, private remarks and the referee's full name, then edits the committee summary.
    by: chair
    about: paper
    holds: id
    steps:
      - read; shows title, committee summary; when tells_forbidden
      - list reviews; shows score, private remarks, referee.full name; when few
      - update; sets committee summary; when contended
  - says: >-
      F10 (chair; input: a paper id). Starts a similarity scan of the paper against a chosen corpus,
      reads the scan's overlap percent when there is one, and rejects the paper.
    by: chair
    about: similarity scan
    holds: paper.id
    steps:
      - create; sets paper, corpus; shows overlap percent; when later
      - read; shows overlap percent
      - action reject; of paper
