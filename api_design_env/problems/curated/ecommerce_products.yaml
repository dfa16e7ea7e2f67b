version: 1
id: ecommerce_products
difficulty: medium
brief: |-
  An outdoor clothing shop is rebuilding its catalogue. One API will serve both the storefront and the merchandisers who keep it current.

  A product has a name, a description, a brand and a price, and points to the category that it is shown in. Products stand on their own rather than being owned by a category. A category has a name, a slug for its web address and an optional description.

  A product comes in variants, each of which belongs to that one product. A variant has a SKU, a size, a color and its stock, counted in whole units.
resources:
  product:
    also: [item, article]
    fields:
      name: {type: string, also: [title]}
      description: {type: string, also: [details, summary], optional: true}
      brand: {type: string, also: [brand name, manufacturer, vendor]}
      price: {type: money, also: [base price, unit price, amount, cost]}
      category: {type: id, also: [category slug, department]}
  category:
    also: [department, collection]
    fields:
      name: {type: string, also: [title, label]}
      description: {type: string, also: [details, summary], optional: true}
    workflow_fields:
      slug: {type: string, also: [handle, permalink]}
  variant:
    parent: product
    also: [variation, option]
    fields:
      SKU: {type: string, also: [code, sku code, stock keeping unit]}
      size: string
      color: {type: string, also: [colour, shade]}
      stock: {type: integer, also: [quantity, stock quantity, stock count, stock level, inventory]}
constraints:
  - says: Shoppers browse the products, filtering by category, by brand and by price.
    needs: [{do: list, to: product, filters: [category, brand, price]}]
  - says: Each product has a page of its own, which loads that single product.
    needs: [{do: read, to: product}]
  - says: Merchandisers add new products, edit existing ones and delete those that we no longer sell.
    needs: [{do: create, to: product}, {do: update, to: product}, {do: delete, to: product}]
  - says: The shop's menu lists the categories, and merchandisers can create another when the range grows.
    needs: [{do: list, to: category}, {do: create, to: category}]
  - says: A shopper can list the variants of a product, narrowed by size or color.
    needs: [{do: list, to: variant, filters: [size, color]}]
  - says: When a supplier brings out a new size, a merchandiser adds a variant to the product.
    needs: [{do: create, to: variant}]
  - says: Baskets and checkout stay with our payment partner and are no part of this work.
