title: eBay
terms: eBay forbids automated use of its pages, so Scout searches only through its API, with your own free keys.
# No fee is added to the price shown: Britain's is already inside it, Spain has none, and elsewhere none is known.
# The usual shipping costs are rough guesses for a small parcel.
editions:
  de:
    host: www.ebay.de
    country: DE
    language: de
    currency: EUR
    usual_shipping: "5.50"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_DE}
  gb:
    host: www.ebay.co.uk
    country: GB
    language: en
    currency: GBP
    usual_shipping: "3.50"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_GB}
  us:
    host: www.ebay.com
    country: US
    language: en
    currency: USD
    usual_shipping: "7.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_US}
  fr:
    host: www.ebay.fr
    country: FR
    language: fr
    currency: EUR
    usual_shipping: "6.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_FR}
  it:
    host: www.ebay.it
    country: IT
    language: it
    currency: EUR
    usual_shipping: "7.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_IT}
  es:
    host: www.ebay.es
    country: ES
    language: es
    currency: EUR
    usual_shipping: "6.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_ES}
  nl:
    host: www.ebay.nl
    country: NL
    language: nl
    currency: EUR
    usual_shipping: "7.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_NL}
  be:
    host: www.ebay.be
    country: BE
    language: nl
    currency: EUR
    usual_shipping: "7.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_BE}
  at:
    host: www.ebay.at
    country: AT
    language: de
    currency: EUR
    usual_shipping: "7.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_AT}
  ie:
    host: www.ebay.ie
    country: IE
    language: en
    currency: EUR
    usual_shipping: "8.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_IE}
  pl:
    host: www.ebay.pl
    country: PL
    language: pl
    currency: PLN
    usual_shipping: "18.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_PL}
  ch:
    host: www.ebay.ch
    country: CH
    language: de
    currency: CHF
    usual_shipping: "9.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_CH}
  ca:
    host: www.ebay.ca
    country: CA
    language: en
    currency: CAD
    usual_shipping: "15.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_CA}
  au:
    host: www.ebay.com.au
    country: AU
    language: en
    currency: AUD
    usual_shipping: "11.00"
    protection_fee: {fixed: "0"}
    values: {marketplace: EBAY_AU}
domains: [ebay.de, ebay.co.uk, ebay.com, ebay.fr, ebay.it, ebay.es, ebay.nl, ebay.be,
          ebay.at, ebay.ie, ebay.pl, ebay.ch, ebay.ca, ebay.com.au]
photo_domains: [ebayimg.com, ebaystatic.com]
keys: [ebay_app_id, ebay_cert_id]
routes: [http]
pacing: {interval_minutes: 30, gap_seconds: 0.5, requests_per_hour: 400, requests_per_day: 5000}
categories:
  "170083": Memory (RAM)
  "175669": Solid state drives
  "56083": Internal hard drives
  "27386": Graphics cards

urls:
  token: "https://api.ebay.com/identity/v1/oauth2/token"
  quota: "https://api.ebay.com/developer/analytics/v1_beta/rate_limit/?api_context=buy&api_name=browse"
  # The quota counts calls, so the largest page costs no more than a small one.
  search: "https://api.ebay.com/buy/browse/v1/item_summary/search?q={phrase}&sort=newlyListed&limit=200&fieldgroups=MATCHING_ITEMS,EXTENDED,CATEGORY_REFINEMENTS"
  item: "https://api.ebay.com/buy/browse/v1/item/{id}"
  item_by_number: "https://api.ebay.com/buy/browse/v1/item/get_item_by_legacy_id?legacy_item_id={id}"
  item_group: "https://api.ebay.com/buy/browse/v1/item/get_items_by_item_group?item_group_id={id}"
  # For you to open; Scout never requests it.
  item_page: "https://{host}/itm/{id}"

selectors:
  # The API.
  rows: itemSummaries
  variations: items
  total: total
  next: next
  categories: refinement.categoryDistributions
  id: itemId
  title: title
  price: price
  bid: currentBidPrice
  bids: bidCount
  formats: buyingOptions
  variation_group: itemGroupType | primaryItemGroup.itemGroupType
  description: description
  short_description: shortDescription
  condition: conditionId
  condition_note: conditionDescription
  aspects: localizedAspects
  photo: image
  more_photos: additionalImages
  shipping: shippingOptions
  pickup: pickupOptions
  ships_to: shipToLocations.regionIncluded
  stock: estimatedAvailabilities.0
  seller: seller
  place: itemLocation
  first_listed: itemOriginDate | itemCreationDate
  listed: itemCreationDate
  ends: itemEndDate
  promoted: priorityListing
  # Pages that you opened or saved. Where there are two, the second is the markup until mid-2025.
  count: ".srp-controls__count-heading"
  card: "ul.srp-results > li.s-card, ul.srp-results > li.s-item"
  filler_start: "li.srp-river-answer--REWRITE_START"
  ignored: ".clipped, .s-card__new-listing, .LIGHT_HIGHLIGHT"
  card_link: 'a[href*="/itm/"]'
  card_title: ".s-card__title .su-styled-text.primary, .s-item__title"
  card_price: ".s-card__price, .s-item__price"
  card_struck_price: ".strikethrough, .STRIKETHROUGH"
  card_caption: ".s-card__caption, .s-item__caption"
  card_subtitle: ".s-card__subtitle, .s-item__subtitle"
  card_row: ".s-card__attribute-row, .s-item__detail"
  card_photo: "img.s-card__image, .s-item__image img"
  item_title: ".x-item-title h1 .ux-textspans"
  item_number: ".ux-layout-section__textual-display--itemId .ux-textspans--BOLD"
  item_price: ".x-price-primary"
  item_bids: ".x-bid-count"
  item_auction: "[data-testid=x-bid-action], .x-bid-price"
  item_buttons: "[data-testid=x-bin-action], [data-testid=x-bid-action]"
  item_offer: "[data-testid=x-offer-action], #boBtn_btn"
  item_variations: '.x-msku, .x-msku-evo, script:lexbor-contains("\"MSKU\":{")'
  item_status: ".d-statusmessage, .ux-layout-section__textual-display--statusMessage"
  item_condition: ".x-item-condition-text .ux-textspans"
  item_shipping: ".ux-labels-values--shipping .ux-labels-values__values .ux-textspans"
  item_pickup: ".ux-labels-values--localPickup"
  item_place: ".ux-labels-values--legalShipping .ux-textspans, .ux-labels-values--shipping .ux-textspans, .ux-textspans--SECONDARY"
  item_aspect: "dl.ux-labels-values:not(.ux-labels-values--condition)"
  item_photo: ".ux-image-carousel-item img"
  seller_name: ".x-sellercard-atf__info__about-seller .ux-textspans--BOLD, .x-sellercard-atf__about-seller-item .ux-textspans--BOLD"
  seller_facts: ".x-sellercard-atf__about-seller-item, .x-sellercard-atf__data-item"

# A page's language follows the visitor, not the domain.
labels:
  blocked: [Pardon Our Interruption, Error Page | eBay, Checking your browser before you access]
  dummy_title: [Shop on eBay]
  sold: [Sold, Verkauft, Vendido, Vendu, Venduto, Verkocht, Sprzedane, 販売済み]
  ended: [Ended, Beendet, Finalizado, Terminé, Scaduta, Beëindigd, Zakończon, no longer available, out of stock,
          nicht mehr verfügbar]
  offer_accepted: [Best offer accepted, Preisvorschlag akzeptiert, Preisvorschlag angenommen, oferta aceptada]
  best_offer: [Best Offer, Preisvorschlag, Mejor oferta, Offre directe, Faire une offre, Proposta d'acquisto,
               Beste voorstel, ベストオファー]
  bids: [bid, Gebot, oferta de subasta, ofertas de subasta, puja, enchère, offert, bod, biedingen, ofert, 入札, 件の入札]
  shipping: [delivery, shipping, postage, Lieferung, Versand, envío, livraison, spedizione, consegna, verzend,
             wysyłk, 送料]
  returns: [return, Rückversand, Rücknahme, devoluci, retour, restituzion]
  free: [Free, Gratis, Kostenlos, gratuit, Bezpłatn, Darmow, 無料]
  pickup: [local pickup, Collection in person, Abholung, Recogida, Retrait, Ritiro, Ophalen]
  located_in: ["Located in:", Located in, "Standort:", from, aus, de, depuis, da, uit, 発送元]
  business: [Gewerblich, Business, Professionnel, Profesional, Professionale]
  private: [Privat, Particulier, Particular]
  condition_new: [New, Neu, Nuevo, Nuovo, Nieuw, Nowy, 新品]
  condition_used: [Pre-owned, Used, Open box, Like new, Very good, Gebraucht, Neuwertig, segunda mano, Usado,
                   Caja abierta, Como nuevo, Occasion, Comme neuf, Usato, seconda mano, Tweedehands, Używany, 中古, 開封済み]
  condition_refurbished: [Refurbished, Generalüberholt, Reacondicionado, Reconditionné, Ricondizionato, 整備済]
  condition_broken: [For parts, Parts only, Ersatzteil, Defekt, Para repuestos, Para piezas, Pour pièces, Per parti,
                     Solo ricambi, 部品]
  months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec,
           jan, feb, mär, apr, mai, jun, jul, aug, sep, okt, nov, dez,
           ene, feb, mrz, abr, may, jun, jul, ago, sep, oct, nov, dic]

codes:
  conditions:
    "1000": new
    "1500": new
    "1750": used
    "2000": refurbished
    "2010": refurbished
    "2020": refurbished
    "2030": refurbished
    "2500": refurbished
    "2750": used
    "2990": used
    "3000": used
    "3010": used
    "4000": used
    "5000": used
    "6000": used
    "7000": broken
  photo: {size: s-l1600}
