"""Fills and asks stores as a user of LangChain or LlamaIndex would. Reads one request as JSON, and prints its answer."""

import json
import re
import sys
import zlib

WIDTH = 64


def embed(text):
    """Counts words, so that no model is needed."""
    vector = [0.0] * WIDTH
    for word in re.findall(r"[a-z]+", text.lower()):
        vector[zlib.crc32(word.encode()) % WIDTH] += 1
    length = sum(value * value for value in vector) ** 0.5
    return [value / length for value in vector]


def chroma_client(place):
    import chromadb

    return chromadb.HttpClient("127.0.0.1", place["port"], settings=chromadb.Settings(anonymized_telemetry=False))


def langchain_store(kind, place):
    """The store, and the arguments of a search for current records."""
    from langchain_core.embeddings import Embeddings

    class Words(Embeddings):
        def embed_documents(self, texts):
            return [embed(text) for text in texts]

        def embed_query(self, text):
            return embed(text)

    if kind == "chroma":
        from langchain_chroma import Chroma

        return Chroma(place["name"], Words(), client=chroma_client(place)), {"filter": {"dedup_current": {"$ne": False}}}
    if kind == "lancedb":
        from langchain_community.vectorstores import LanceDB

        current = {"filter": "dedup_current IS NOT FALSE", "prefilter": True}
        return LanceDB(uri=place["folder"], embedding=Words(), mode="append"), current
    current = {"filter": {"$or": [{"dedup_current": True}, {"dedup_current": {"$exists": False}}]}}
    if kind == "pgvector":
        from langchain_postgres import PGVector

        return PGVector(Words(), connection=place["url"], collection_name=place["name"]), current
    from langchain_postgres import PGEngine, PGVectorStore

    engine = PGEngine.from_connection_string(place["url"])
    if place.get("isNew"):
        engine.init_vectorstore_table(place["name"], WIDTH)
    return PGVectorStore.create_sync(engine, Words(), place["name"]), current


def langchain(kind, place, documents=None, question=None):
    store, current = langchain_store(kind, place)
    if question:
        found = store.similarity_search(question, k=20, **current)
        return [document.page_content for document in found]
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    splitter = RecursiveCharacterTextSplitter(chunk_size=80, chunk_overlap=0, add_start_index=True)
    texts, metadatas = zip(*[(document["text"], document["metadata"]) for document in documents])
    store.add_documents(splitter.create_documents(list(texts), list(metadatas)))


def llamaindex_store(kind, place):
    if kind == "chroma":
        from llama_index.vector_stores.chroma import ChromaVectorStore

        return ChromaVectorStore(chroma_client(place).get_or_create_collection(place["name"]))
    if kind == "lancedb":
        from llama_index.vector_stores.lancedb import LanceDBVectorStore

        return LanceDBVectorStore(uri=place["folder"])
    from llama_index.vector_stores.postgres import PGVectorStore

    url = place["url"]
    return PGVectorStore(url, url.replace("psycopg", "asyncpg"), place["name"], "public", embed_dim=WIDTH)


def llamaindex(kind, place, documents=None, question=None):
    from llama_index.core import Document
    from llama_index.core.node_parser import SentenceSplitter
    from llama_index.core.vector_stores import MetadataFilter, MetadataFilters, VectorStoreQuery

    store = llamaindex_store(kind, place)
    if question:
        query = VectorStoreQuery(embed(question), similarity_top_k=20)
        if kind == "postgres":
            unmarked = MetadataFilter(key="dedup_current", value=None, operator="is_empty")
            query.filters = MetadataFilters(filters=[MetadataFilter(key="dedup_current", value="true"), unmarked], condition="or")
        where = {"chroma": {"where": {"dedup_current": {"$ne": False}}}, "lancedb": {"where": "dedup_current IS NOT FALSE"}}
        return [node.text for node in store.query(query, **where.get(kind, {})).nodes]
    splitter = SentenceSplitter(chunk_size=80, chunk_overlap=0, tokenizer=list, paragraph_separator="\n\n")
    nodes = []
    for document in documents:
        metadata = {"file_path": document["metadata"]["source"]}
        hidden = {"excluded_embed_metadata_keys": ["file_path"], "excluded_llm_metadata_keys": ["file_path"]}
        nodes += splitter.get_nodes_from_documents([Document(text=document["text"], metadata=metadata, **hidden)])
    for node in nodes:
        node.embedding = embed(node.text)
    store.add(nodes)


def load_chroma(place, records):
    collection = chroma_client(place).get_or_create_collection(place["name"])
    ids, texts, metadatas = ([record[key] for record in records] for key in ["id", "text", "metadata"])
    collection.add(ids=ids, documents=texts, metadatas=metadatas, embeddings=[embed(text) for text in texts])


def read_chroma(place):
    """As Python prints them, which tells 1.0 from 1 and keeps every digit."""
    found = chroma_client(place).get_collection(place["name"]).get()
    return {id: repr(sorted(metadata.items())) for id, metadata in zip(found["ids"], found["metadatas"])}


def lance_table(place, texts=None):
    """Makes a table with columns of many types if given texts. Gives its schema and rows."""
    from datetime import date
    from decimal import Decimal

    import lancedb
    import pyarrow as pa

    database = lancedb.connect(place["folder"])
    if texts:
        count = len(texts)
        fields = pa.struct([("source", pa.string()), ("seen", pa.bool_()), ("tags", pa.list_(pa.string()))])
        columns = {
            "id": pa.array([2**60 + at for at in range(count)]),
            "text": pa.array(texts, pa.large_string()),
            "vector": pa.array([embed(text) for text in texts], pa.list_(pa.float32(), WIDTH)),
            "metadata": pa.array([{"source": f"leaflet {at}", "tags": ["a", "bc"]} for at in range(count)], fields),
            "created_at": pa.array([1_700_000_000_123_456_789 + at for at in range(count)], pa.timestamp("ns")),
            "day": pa.array([date(2024, 2, 29)] * count),
            "price": pa.array([Decimal("1.10")] * count),
            "thumb": pa.array([b"\x00\xff"] * count),
            "public": pa.array([None] * count, pa.bool_()),
        }
        database.create_table("chunks", pa.table(columns))
    rows = database.open_table("chunks").to_arrow().sort_by("id")
    return [rows.schema.to_string(), *[repr(row) for row in rows.to_pylist()]]


def load_qdrant(records):
    from qdrant_client import QdrantClient, models

    client = QdrantClient(":memory:")
    client.create_collection("chunks", models.VectorParams(size=WIDTH, distance=models.Distance.COSINE))
    points = [models.PointStruct(id=r["id"], vector=embed(r["text"]), payload={"text": r["text"], **r["metadata"]}) for r in records]
    client.upsert("chunks", points)
    current = models.Filter(must=[models.FieldCondition(key="dedup_current", match=models.MatchValue(value=True))])
    return client.count("chunks", current).count


def load_nodes(place, records):
    """Gives each node's id, and what LlamaIndex would embed for it."""
    from llama_index.core.schema import MetadataMode, TextNode

    nodes = [TextNode.from_dict(record) for record in records]
    for node in nodes:
        node.embedding = embed(node.text)
    llamaindex_store("chroma", place).add(nodes)
    return {node.node_id: node.get_content(MetadataMode.EMBED) for node in nodes}


request = json.load(sys.stdin)
if "file" in request:
    with open(request.pop("file"), encoding="utf-8") as lines:
        request["records"] = [json.loads(line) for line in lines]
print(json.dumps(globals()[request.pop("task")](**request)))
