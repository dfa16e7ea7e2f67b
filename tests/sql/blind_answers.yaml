# Right answers, model-written from each question and the schema alone, without sight of the gold
# queries, the data or the grader.
simple_select:
  - SELECT c.city AS town, c.name AS who FROM customers c WHERE c.country IN ('United States') ORDER BY who, town DESC;
  - WITH us AS (SELECT * FROM customers WHERE country = 'United States') SELECT name, city FROM us ORDER BY name COLLATE NOCASE
premium_products:
  - SELECT name, price FROM products WHERE NOT price < 100 ORDER BY -price, name DESC
  - SELECT name, printf('%.2f', price) FROM products WHERE price >= 100.0 ORDER BY price DESC
missing_emails:
  - SELECT customer_id, name FROM customers EXCEPT SELECT customer_id, name FROM customers WHERE email NOTNULL ORDER BY 1
  - SELECT customer_id, name FROM customers WHERE email IS NULL OR email = '' ORDER BY customer_id
countries_served:
  - SELECT country FROM customers GROUP BY country ORDER BY lower(country)
  - SELECT country FROM customers UNION SELECT country FROM customers ORDER BY 1
cancelled_count:
  - SELECT COUNT(*) FILTER (WHERE status = 'cancelled') FROM orders
  - SELECT SUM(CASE WHEN status = 'cancelled' THEN 1 ELSE 0 END) FROM orders
first_quarter_orders:
  - SELECT order_id, order_date FROM orders WHERE strftime('%Y-%m', order_date) IN ('2024-01', '2024-02', '2024-03') ORDER BY order_date, order_id DESC
  - SELECT order_id, date(order_date) FROM orders WHERE order_date >= '2024-01-01' AND order_date < date('2024-01-01', '+3 months') ORDER BY julianday(order_date)
low_stock:
  - SELECT name, stock_quantity FROM products WHERE stock_quantity BETWEEN 1 AND 9 ORDER BY 2, 1
  - SELECT name, stock_quantity FROM (SELECT * FROM products WHERE stock_quantity > 0) WHERE stock_quantity < 10 ORDER BY stock_quantity
cheapest_three:
  - SELECT product_id, price FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY price, product_id) n FROM products) WHERE n <= 3 ORDER BY n
  - SELECT product_id, price FROM products p WHERE (SELECT COUNT(*) FROM products q WHERE (q.price, q.product_id) < (p.price, p.product_id)) < 3 ORDER BY price, product_id
known_city_count:
  - SELECT COUNT(*) FROM (SELECT city FROM customers WHERE city IS NOT NULL GROUP BY city)
  - SELECT COUNT(DISTINCT city) AS cities FROM customers
outside_boston:
  - SELECT customer_id, name FROM customers WHERE COALESCE(city, '') <> 'Boston' ORDER BY customer_id
  - SELECT customer_id, name FROM customers WHERE customer_id NOT IN (SELECT customer_id FROM customers WHERE city = 'Boston') ORDER BY 1
inventory_value:
  - SELECT ROUND(SUM(stock_quantity * price), 2) FROM products
  - SELECT TOTAL(v) FROM (SELECT SUM(price * stock_quantity) v FROM products GROUP BY category)
open_large_orders:
  - SELECT order_id, total_amount FROM orders WHERE status NOT IN ('completed', 'cancelled') AND total_amount > 200 ORDER BY total_amount DESC
  - SELECT o.order_id, ROUND(SUM(quantity * unit_price), 2) t FROM orders o JOIN order_items USING (order_id) WHERE status IN ('pending', 'shipped') GROUP BY 1 HAVING t > 200 ORDER BY t DESC
email_domain:
  - SELECT email FROM customers WHERE substr(email, instr(email, '@') + 1) = 'example.com'
  - SELECT email FROM customers WHERE email GLOB '*@example.com' ORDER BY email DESC
price_summary:
  - SELECT MIN(price), MAX(price), ROUND(SUM(price) / COUNT(*), 2) FROM products WHERE category = 'Electronics'
  - SELECT printf('%.2f', MIN(price)), printf('%.2f', MAX(price)), printf('%.2f', AVG(price)) FROM products WHERE category = 'Electronics'
  - SELECT MIN(price), MAX(price), ROUND(AVG(price), 4) FROM products GROUP BY category HAVING category = 'Electronics'
signups_2023:
  - SELECT name, signup_date FROM customers WHERE tier <> 'bronze' AND signup_date LIKE '2023%' ORDER BY signup_date DESC
  - SELECT name, signup_date FROM customers WHERE tier IN ('gold', 'silver') AND CAST(strftime('%Y', signup_date) AS INTEGER) = 2023 ORDER BY 2 DESC, 1
city_labels:
  - SELECT customer_id, CASE WHEN city IS NULL THEN 'Unknown' ELSE city END FROM customers ORDER BY 1
  - SELECT customer_id, city FROM customers WHERE city IS NOT NULL UNION ALL SELECT customer_id, 'Unknown' FROM customers WHERE city IS NULL ORDER BY 1
join_aggregation:
  - WITH r AS (SELECT product_id, SUM(quantity * unit_price) v FROM order_items GROUP BY 1) SELECT category, ROUND(SUM(v), 2) FROM r JOIN products USING (product_id) GROUP BY 1 ORDER BY 2 DESC
  - SELECT p.category, COALESCE(SUM(i.quantity * i.unit_price), 0) revenue FROM products p LEFT JOIN order_items i ON i.product_id = p.product_id GROUP BY p.category ORDER BY revenue DESC
  - SELECT DISTINCT category, SUM(quantity * unit_price) OVER (PARTITION BY category) r FROM order_items NATURAL JOIN products ORDER BY r DESC
orders_per_customer:
  - SELECT name, (SELECT COUNT(*) FROM orders o WHERE o.customer_id = c.customer_id) n FROM customers c ORDER BY n DESC, name
  - SELECT c.name, COUNT(o.order_id) FROM orders o RIGHT JOIN customers c ON c.customer_id = o.customer_id GROUP BY c.customer_id ORDER BY 2 DESC
unsold_products:
  - SELECT product_id, name FROM products p WHERE NOT EXISTS (SELECT 1 FROM order_items i JOIN orders USING (order_id) WHERE i.product_id = p.product_id) ORDER BY 1
  - SELECT p.product_id, p.name FROM products p LEFT JOIN order_items i USING (product_id) GROUP BY 1 HAVING COUNT(item_id) = 0 ORDER BY 1
repeat_customers:
  - SELECT name, SUM(status = 'completed') n FROM customers JOIN orders USING (customer_id) GROUP BY customer_id HAVING n > 1
  - SELECT name, n FROM customers JOIN (SELECT customer_id, COUNT(*) n FROM orders WHERE status = 'completed' GROUP BY 1) USING (customer_id) WHERE n >= 2 ORDER BY name
buyers_per_category:
  - SELECT category, COUNT(*) FROM (SELECT DISTINCT category, customer_id FROM orders o, order_items i, products p WHERE o.order_id = i.order_id AND i.product_id = p.product_id) GROUP BY 1 ORDER BY 1
  - SELECT category, (SELECT COUNT(*) FROM customers c WHERE EXISTS (SELECT 1 FROM orders o JOIN order_items i USING (order_id) JOIN products q USING (product_id) WHERE o.customer_id = c.customer_id AND q.category = p.category)) n FROM (SELECT DISTINCT category FROM products) p WHERE n > 0 ORDER BY 1
monthly_revenue:
  - SELECT substr(order_date, 1, 7) m, ROUND(SUM(total_amount), 2) FROM orders WHERE status != 'cancelled' GROUP BY m ORDER BY m
  - SELECT strftime('%Y-%m', order_date), SUM(quantity * unit_price) FROM orders JOIN order_items USING (order_id) WHERE status IN ('pending', 'shipped', 'completed') GROUP BY 1 ORDER BY 1
average_order_by_tier:
  - SELECT tier, ROUND(SUM(total_amount) / COUNT(*), 2) FROM orders JOIN customers USING (customer_id) GROUP BY tier ORDER BY tier
  - SELECT DISTINCT tier, AVG(total_amount) OVER (PARTITION BY tier) FROM customers JOIN orders USING (customer_id) ORDER BY 1
units_per_product:
  - SELECT name, (SELECT TOTAL(quantity) FROM order_items i WHERE i.product_id = p.product_id) u FROM products p ORDER BY u DESC
  - SELECT name, IFNULL(u, 0) FROM products LEFT JOIN (SELECT product_id, SUM(quantity) u FROM order_items GROUP BY 1) USING (product_id) ORDER BY 2 DESC, 1
cities_without_gold:
  - SELECT city FROM customers WHERE city IS NOT NULL GROUP BY city HAVING MAX(tier = 'gold') = 0 ORDER BY city
  - SELECT city FROM customers WHERE city NOTNULL EXCEPT SELECT city FROM customers WHERE tier = 'gold' ORDER BY 1
discounted_items:
  - SELECT item_id, name, ROUND(price - unit_price, 2) FROM order_items JOIN products USING (product_id) WHERE price - unit_price > 0 ORDER BY item_id
  - SELECT i.item_id, p.name, ABS(i.unit_price - p.price) FROM products p, order_items i WHERE i.product_id = p.product_id AND i.unit_price < p.price ORDER BY 1
above_category_average:
  - SELECT name, price FROM (SELECT *, AVG(price) OVER (PARTITION BY category) a FROM products) WHERE price > a
  - SELECT p.name, p.price FROM products p JOIN products q USING (category) GROUP BY p.product_id HAVING p.price * COUNT(*) > SUM(q.price)
cancellations_per_country:
  - SELECT country, COUNT(CASE WHEN status = 'cancelled' THEN 1 END) FROM customers LEFT JOIN orders USING (customer_id) GROUP BY 1 ORDER BY 1
  - SELECT DISTINCT country, (SELECT COUNT(*) FROM orders JOIN customers d USING (customer_id) WHERE d.country = c.country AND status = 'cancelled') FROM customers c ORDER BY 1
multi_category_orders:
  - SELECT order_id, COUNT(*) FROM (SELECT DISTINCT order_id, category FROM order_items JOIN products USING (product_id)) GROUP BY 1 HAVING COUNT(*) > 1 ORDER BY 1
  - SELECT order_id, COUNT(DISTINCT category) FROM orders JOIN order_items USING (order_id) JOIN products USING (product_id) GROUP BY 1 HAVING MIN(category) <> MAX(category) ORDER BY 1
never_cancelled:
  - SELECT customer_id, name FROM customers JOIN orders USING (customer_id) GROUP BY 1 HAVING SUM(status = 'cancelled') = 0 ORDER BY 1
  - SELECT customer_id, name FROM customers WHERE customer_id IN (SELECT customer_id FROM orders EXCEPT SELECT customer_id FROM orders WHERE status = 'cancelled') ORDER BY 1
largest_orders:
  - WITH t AS (SELECT * FROM orders WHERE status = 'completed' ORDER BY total_amount DESC, order_id LIMIT 5) SELECT order_id, name, total_amount FROM t JOIN customers USING (customer_id) ORDER BY 3 DESC, 1
  - SELECT order_id, name, total_amount FROM (SELECT *, RANK() OVER (ORDER BY total_amount DESC, order_id) r FROM orders JOIN customers USING (customer_id) WHERE status = 'completed') WHERE r < 6 ORDER BY r
status_summary:
  - SELECT status, COUNT(*), SUM((SELECT TOTAL(quantity) FROM order_items i WHERE i.order_id = o.order_id)) FROM orders o GROUP BY 1 ORDER BY 1
  - SELECT status, COUNT(DISTINCT order_id), COALESCE(SUM(quantity), 0) FROM orders LEFT JOIN order_items USING (order_id) GROUP BY 1 ORDER BY 1
window_ranking:
  - WITH s AS (SELECT customer_id, MAX(order_date) d, SUM(total_amount) t FROM orders GROUP BY 1) SELECT name, d, 1 + (SELECT COUNT(*) FROM s x WHERE x.t > s.t) r FROM s JOIN customers USING (customer_id) ORDER BY r, name DESC
  - SELECT c.name, MAX(o.order_date), RANK() OVER (ORDER BY SUM(i.quantity * i.unit_price) DESC) r FROM customers c JOIN orders o USING (customer_id) JOIN order_items i USING (order_id) GROUP BY c.customer_id ORDER BY r
  - SELECT name, MAX(order_date), RANK() OVER (ORDER BY ROUND(SUM(total_amount), 2) DESC) FROM orders JOIN customers USING (customer_id) GROUP BY customer_id ORDER BY 3
price_levels:
  - SELECT product_id, category, (SELECT COUNT(DISTINCT price) FROM products q WHERE q.category = p.category AND q.price >= p.price) FROM products p ORDER BY 1
  - SELECT product_id, category, DENSE_RANK() OVER w FROM products WINDOW w AS (PARTITION BY category ORDER BY -price) ORDER BY 1
best_sellers:
  - WITH u AS (SELECT category, product_id, SUM(quantity) n FROM products JOIN order_items USING (product_id) GROUP BY 2) SELECT * FROM u WHERE (category, n) IN (SELECT category, MAX(n) FROM u GROUP BY 1)
  - SELECT category, product_id, n FROM (SELECT category, product_id, COALESCE(SUM(quantity), 0) n, RANK() OVER (PARTITION BY category ORDER BY COALESCE(SUM(quantity), 0) DESC) r FROM products LEFT JOIN order_items USING (product_id) GROUP BY 2) WHERE r = 1
running_total:
  - SELECT order_id, (SELECT SUM(total_amount) FROM orders p WHERE p.customer_id = o.customer_id AND (p.order_date, p.order_id) <= (o.order_date, o.order_id)) FROM orders o ORDER BY 1
  - SELECT order_id, ROUND(SUM(total_amount) OVER (PARTITION BY customer_id ORDER BY order_date, order_id ROWS UNBOUNDED PRECEDING), 2) FROM orders ORDER BY 1
latest_order:
  - SELECT customer_id, order_id, total_amount FROM orders o WHERE order_id = (SELECT order_id FROM orders p WHERE p.customer_id = o.customer_id ORDER BY order_date DESC, order_id DESC LIMIT 1) ORDER BY 1
  - SELECT o.customer_id, o.order_id, o.total_amount FROM orders o LEFT JOIN orders p ON p.customer_id = o.customer_id AND (p.order_date > o.order_date OR p.order_date = o.order_date AND p.order_id > o.order_id) WHERE p.order_id IS NULL ORDER BY 1
days_between_orders:
  - SELECT order_id, CAST(julianday(order_date) - (SELECT julianday(MAX(order_date)) FROM orders p WHERE p.customer_id = o.customer_id AND (p.order_date, p.order_id) < (o.order_date, o.order_id)) AS INTEGER) FROM orders o ORDER BY 1
  - SELECT order_id, (unixepoch(order_date) - LAG(unixepoch(order_date)) OVER (PARTITION BY customer_id ORDER BY order_date, order_id)) / 86400 FROM orders ORDER BY 1
category_share:
  - WITH l AS (SELECT category, quantity * unit_price v FROM order_items JOIN orders USING (order_id) JOIN products USING (product_id) WHERE status <> 'cancelled') SELECT category, ROUND(SUM(v) * 100 / (SELECT SUM(v) FROM l), 2) FROM l GROUP BY 1 ORDER BY 1
  - SELECT category, SUM(quantity * unit_price) / (SELECT SUM(total_amount) FROM orders WHERE status <> 'cancelled') * 100 FROM order_items JOIN orders USING (order_id) JOIN products USING (product_id) WHERE status <> 'cancelled' GROUP BY 1 ORDER BY 1
above_average_spenders:
  - SELECT name, SUM(total_amount) s FROM customers JOIN orders USING (customer_id) GROUP BY customer_id HAVING s > (SELECT SUM(total_amount) / COUNT(DISTINCT customer_id) FROM orders) ORDER BY s DESC
  - SELECT name, ROUND(s, 2) FROM (SELECT name, SUM(total_amount) s, AVG(SUM(total_amount)) OVER () a FROM customers JOIN orders USING (customer_id) GROUP BY customer_id) WHERE s > a ORDER BY s DESC
second_highest_price:
  - SELECT category, MAX(price) FROM products p WHERE price < (SELECT MAX(price) FROM products q WHERE q.category = p.category) GROUP BY 1 ORDER BY 1
  - SELECT category, price FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY category ORDER BY price DESC) n FROM (SELECT DISTINCT category, price FROM products)) WHERE n = 2 ORDER BY 1
bought_together:
  - WITH d AS (SELECT DISTINCT order_id, product_id FROM order_items) SELECT a.product_id, b.product_id, COUNT(*) FROM d a JOIN d b USING (order_id) WHERE a.product_id < b.product_id GROUP BY 1, 2 HAVING COUNT(*) > 1
  - SELECT * FROM (SELECT a.product_id, b.product_id, (SELECT COUNT(*) FROM (SELECT order_id FROM order_items WHERE product_id = a.product_id INTERSECT SELECT order_id FROM order_items WHERE product_id = b.product_id)) n FROM products a, products b WHERE a.product_id < b.product_id) WHERE n >= 2
  - SELECT a.product_id, b.product_id, COUNT(*) FROM products a JOIN products b ON a.product_id < b.product_id JOIN orders o WHERE EXISTS (SELECT 1 FROM order_items i WHERE i.order_id = o.order_id AND i.product_id = a.product_id) AND EXISTS (SELECT 1 FROM order_items i WHERE i.order_id = o.order_id AND i.product_id = b.product_id) GROUP BY 1, 2 HAVING COUNT(*) >= 2
monthly_change:
  - WITH m AS (SELECT substr(order_date, 1, 7) k, SUM(total_amount) v FROM orders GROUP BY 1) SELECT k, ROUND(v - (SELECT v FROM m p WHERE p.k < m.k ORDER BY p.k DESC LIMIT 1), 2) FROM m ORDER BY k
  - SELECT strftime('%Y-%m', order_date), SUM(total_amount) - LAG(SUM(total_amount)) OVER (ORDER BY MIN(order_date)) FROM orders GROUP BY 1 ORDER BY 1
all_three_categories:
  - WITH b AS (SELECT customer_id, category FROM orders JOIN order_items USING (order_id) JOIN products USING (product_id) WHERE status <> 'cancelled') SELECT customer_id, name FROM customers WHERE customer_id IN (SELECT customer_id FROM b WHERE category = 'Books' INTERSECT SELECT customer_id FROM b WHERE category = 'Clothing' INTERSECT SELECT customer_id FROM b WHERE category = 'Electronics') ORDER BY 1
  - WITH w(k) AS (VALUES ('Books'), ('Clothing'), ('Electronics')) SELECT customer_id, name FROM customers c WHERE NOT EXISTS (SELECT 1 FROM w WHERE NOT EXISTS (SELECT 1 FROM orders o JOIN order_items USING (order_id) JOIN products USING (product_id) WHERE o.customer_id = c.customer_id AND category = k AND status <> 'cancelled')) ORDER BY 1
median_order:
  - SELECT AVG(total_amount) FROM (SELECT total_amount FROM orders ORDER BY 1 LIMIT 2 - (SELECT COUNT(*) FROM orders) % 2 OFFSET (SELECT (COUNT(*) - 1) / 2 FROM orders))
  - SELECT ROUND(AVG(total_amount), 2) FROM (SELECT total_amount, ROW_NUMBER() OVER (ORDER BY total_amount) r, COUNT(*) OVER () n FROM orders) WHERE r BETWEEN n / 2.0 AND n / 2.0 + 1
new_customers_per_month:
  - SELECT substr(order_date, 1, 7), COUNT(DISTINCT customer_id) FROM orders o WHERE NOT EXISTS (SELECT 1 FROM orders p WHERE p.customer_id = o.customer_id AND p.order_date < o.order_date) GROUP BY 1 ORDER BY 1
  - SELECT strftime('%Y-%m', order_date) m, COUNT(*) FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY customer_id ORDER BY order_date) n FROM orders) WHERE n = 1 GROUP BY m ORDER BY m
top_two_per_country:
  - WITH s AS (SELECT country, customer_id, SUM(total_amount) t FROM customers JOIN orders USING (customer_id) GROUP BY 2) SELECT * FROM s WHERE (SELECT COUNT(*) FROM s x WHERE x.country = s.country AND x.t > s.t) < 2
  - SELECT country, customer_id, t FROM (SELECT country, customer_id, ROUND(SUM(quantity * unit_price), 2) t, RANK() OVER (PARTITION BY country ORDER BY SUM(quantity * unit_price) DESC) r FROM customers JOIN orders USING (customer_id) JOIN order_items USING (order_id) GROUP BY 2) WHERE r IN (1, 2)
moving_average:
  - WITH d AS (SELECT order_date k, SUM(total_amount) v FROM orders GROUP BY 1) SELECT k, (SELECT ROUND(AVG(v), 2) FROM (SELECT v FROM d p WHERE p.k <= d.k ORDER BY p.k DESC LIMIT 3)) FROM d ORDER BY k
  - SELECT order_date, AVG(SUM(total_amount)) OVER (ORDER BY order_date ROWS 2 PRECEDING) FROM orders GROUP BY 1 ORDER BY 1
