#include "core/assets/ImportNote.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace knotwork {

QString ImportNote::text() const
{
    switch (kind) {
    case Kind::Unreadable:
        return Text::tr("This is not a model that can be read (%1).").arg(subject);
    case Kind::NoGeometry:
        return Text::tr("The file holds no geometry.");
    case Kind::CutShort:
        return Text::tr("The file is cut short: it holds less than its header says.");
    case Kind::TooManyTriangles:
        return Text::tr("The model has more than the limit of %L1 triangles.").arg(limits::triangles);
    case Kind::OutOfMemory:
        return Text::tr("Reading the model needs more memory than a file of this size should.");
    case Kind::UnsupportedExtension:
        return Text::tr("The glTF extension %1 is not supported.").arg(subject);
    case Kind::MissingFile:
        return Text::tr("The model refers to %1, which was not found.").arg(subject);
    case Kind::MissingTexture:
        return Text::tr("The texture %1 was not found.").arg(subject);
    case Kind::UnreadableTexture:
        return Text::tr("The texture %1 is not an image that can be read.").arg(subject);
    case Kind::OversizedTexture:
        return Text::tr("The texture %2 is larger than the limit of %L1 pixels a side.")
            .arg(limits::imageSide)
            .arg(subject);
    case Kind::UnusedTexture:
        return Text::tr("The texture %1 is not drawn: the material has no place for it.").arg(subject);
    case Kind::BrokenVertices:
        return Text::tr("Parts of the model were left out, because their coordinates are not numbers.");
    case Kind::StillPose:
        return Text::tr("Animations are not played; the model is shown in its rest pose.");
    case Kind::Worded:
        return phrase.text();
    }
    return subject;
}

} // namespace knotwork
